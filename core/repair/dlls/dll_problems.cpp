#include "core/repair/dlls/dll_problems.h"

#include "core/platform/pe/pe_file.h"
#include "core/repair/dlls/cudnn_versions.h"

#include <algorithm>

namespace gpuready {
namespace {

/// With any other Python, every DLL would be wrong, and none of them would be the cause.
bool dllsAreForX64(const DllSetting& setting, DllFiles& files) {
    const QString path = files.find(setting.pythonFolder, "python.exe");
    return path.isEmpty() || !files.contents(path).isSound() ||
           files.contents(path).tables->machine == peMachineX64;
}

/// Symbols that cuDNN's parts lack follow from their versions.
void putCudnnVersionFirst(std::vector<DllProblem>& problems, const DllProblem& version,
                          const CudnnFamily& family) {
    std::erase_if(problems, [&](const DllProblem& it) {
        return it.kind == DllProblem::Kind::MissingSymbol && family.names.has(it.library);
    });
    problems.insert(problems.begin(), version);
}

} // namespace

std::vector<DllProblem> findDllProblems(const DllSetting& setting) {
    const DllFacts& facts = dllFacts();
    const auto framework =
        std::ranges::find(facts.frameworks, setting.framework, &FrameworkDlls::id);
    DllFiles files;
    if (framework == facts.frameworks.end() || !dllsAreForX64(setting, files)) {
        return {};
    }
    const DllSearch search(setting, *framework, files);
    DllWalk walk(setting, search, files);
    for (const DllLoad& load : framework->loads) {
        walk.follow(load);
    }
    walk.finish();

    std::vector<DllProblem> problems = walk.problems();
    if (setting.cuda.isEmpty() && setting.cudnn.isEmpty()) {
        return problems;
    }
    const Version needed = framework->refusesOlderCudnn ? setting.cudnn : Version();
    for (const CudnnFamily& family : facts.cudnn) {
        if (const auto found = cudnnVersionProblem(family, needed, walk.loaded(), search, files)) {
            putCudnnVersionFirst(problems, *found, family);
        }
    }
    return problems;
}

} // namespace gpuready
