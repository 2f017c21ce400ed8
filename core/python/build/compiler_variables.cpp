#include "core/python/build/compiler_variables.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/model/machine/find_compilers.h"
#include "core/model/machine/find_toolkits.h"
#include "core/platform/process.h"
#include "core/platform/system.h"
#include "core/python/build/nvcc_folder.h"

#include <QDir>
#include <QThread>

#include <algorithm>

namespace gpuready {
namespace {

/// Paths reach the script as variables, since cmd would read them in its own code page.
constexpr const char* vcvarsScript =
    "@call \"%GPUREADY_VCVARS%\" x64 -vcvars_ver=%GPUREADY_TOOLSET% 1>&2\r\n"
    "@\"%GPUREADY_PYTHON%\" -I -c \"import json, os; print(json.dumps(dict(os.environ)))\"\r\n";

Result<QProcessEnvironment> withMsvc(QProcessEnvironment variables, const CppCompiler& toolset,
                                     const PythonEnvironment& environment, const Scratch& scratch,
                                     const std::stop_token& stop) {
    const QString vcvars = nativePath(toolset.path + "/VC/Auxiliary/Build/vcvarsall.bat");
    variables.insert("GPUREADY_VCVARS", vcvars);
    variables.insert("GPUREADY_TOOLSET", toolset.version.text());
    variables.insert("GPUREADY_PYTHON", nativePath(environment.interpreter));
    variables.insert("VSCMD_SKIP_SENDTELEMETRY", "1");
    TRY(scratch.write("variables.bat", vcvarsScript));
    const Command command{qEnvironmentVariable("SystemRoot") + "/System32/cmd.exe",
                          {"/d", "/c", ".\\variables.bat"},
                          std::chrono::minutes(5),
                          variables,
                          scratch.folder()};
    const ProcessOutcome outcome = TRY(runProcess(command, stop));
    const Json printed = parseJson(outcome.output.trimmed().split('\n').last());
    const JsonReader values(printed);
    if (!values["VCTOOLSINSTALLDIR"].exists()) {
        return fail(Failure::Step, error_code::noCompiler,
                    msg("%1 did not set up the C++ compiler.").with(vcvars),
                    msg("Repair that product in the Visual Studio Installer, and run it again."),
                    outcome.explanation());
    }
    for (const QString& name : values.keys()) {
        variables.insert(name, values[name].text());
    }
    // Without these two, setuptools would set up the newest toolset in place of this one.
    variables.insert("DISTUTILS_USE_SDK", "1");
    variables.insert("MSSdk", "1");
    variables.insert("VSLANG", "1033"); // The causes of failures are recognised in English.
    return variables;
}

void useGnuCompiler(QProcessEnvironment& variables, const CppCompiler& compiler) {
    if (compiler.path == findProgram("g++")) {
        return;
    }
    const QFileInfo program(compiler.path);
    variables.insert("CC", program.dir().filePath(program.fileName().replace("g++", "gcc")));
    for (const char* name : {"CXX", "CUDAHOSTCXX", "NVCC_CCBIN"}) {
        variables.insert(name, compiler.path);
    }
}

/// On Linux, PyTorch brings NVIDIA's libraries and their headers as wheels.
Result<> useLibrariesOf(const PythonEnvironment& environment, QProcessEnvironment& variables,
                        const Scratch& scratch) {
    const QString links = scratch.pathOf("libraries");
    TRY(makeFolder(links));
    for (const QFileInfo& package : QDir(environment.sitePackages() + "/nvidia")
                                        .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        putFirstIn(variables, "CPATH", {package.filePath() + "/include"});
        addLinkerNames(package.filePath() + "/lib", links);
    }
    putFirstIn(variables, "LIBRARY_PATH", {links});
    putFirstIn(variables, "CMAKE_LIBRARY_PATH", {links});
    return {};
}

Result<> useNvcc(QProcessEnvironment& variables, const Toolchain& toolchain) {
    QString folder = toolchain.nvccFolder;
    if (folder.isEmpty()) {
        folder =
            toolkitWithNvcc(installedToolkits(), toolchain.cuda).value_or(CudaToolkit()).folder;
    }
    if (folder.isEmpty() || !QFileInfo::exists(nvccIn(folder))) {
        return fail(
            Failure::Step, error_code::buildFailed,
            msg("nvcc %1 is no longer on this PC.").with(toolchain.cuda),
            msg("Run it again. The plan then includes the compiler, or says how to get it."));
    }
    for (const char* name : {"CUDA_HOME", "CUDA_PATH", "CUDAToolkit_ROOT"}) {
        variables.insert(name, nativePath(folder));
    }
    variables.insert("CUDACXX", nativePath(nvccIn(folder)));
    // CMake's generator for Visual Studio finds only a toolkit that is built into Visual Studio.
    if (hostOs == OsFamily::Windows) {
        variables.insert("CMAKE_GENERATOR", "Ninja");
    }
    putFirstIn(variables, "PATH", {folder + "/bin"});
    return {};
}

} // namespace

void putFirstIn(QProcessEnvironment& variables, const QString& name, const QStringList& folders) {
    QStringList list;
    std::ranges::transform(folders, std::back_inserter(list), nativePath);
    if (!variables.value(name).isEmpty()) {
        list.append(variables.value(name));
    }
    variables.insert(name, list.join(QDir::listSeparator()));
}

int compilerJobs(qint64 memoryMib, int processors, bool usesNvcc) {
    const qint64 mibPerJob = usesNvcc ? 4096 : 2048;
    return static_cast<int>(std::clamp<qint64>(memoryMib / mibPerJob, 1, std::max(processors, 1)));
}

Result<QProcessEnvironment> variablesForBuild(const BuildRecipe& recipe,
                                              const PythonEnvironment& environment,
                                              const Scratch& scratch, const std::stop_token& stop) {
    const Toolchain& toolchain = recipe.toolchain;
    const bool usesNvcc = !toolchain.cuda.isEmpty();
    QProcessEnvironment variables = activated(cleanChildEnvironment(), environment);
    if (const QString rust = rustFolder(); !rust.isEmpty() && findProgram("cargo").isEmpty()) {
        putFirstIn(variables, "PATH", {rust});
    }
    if (toolchain.needsCpp) {
        const auto compiler = compilerAmong(installedCppCompilers(stop), toolchain.compilers);
        if (!compiler) {
            return fail(
                Failure::Step, error_code::noCompiler,
                msg("%1 needs a C++ compiler, and this PC has no suitable one.")
                    .with(recipe.source.name),
                msg("Run it again. The plan then includes the compiler, or says how to get it."));
        }
        if (hostOs == OsFamily::Windows) {
            variables = TRY(withMsvc(variables, *compiler, environment, scratch, stop));
        } else {
            useGnuCompiler(variables, *compiler);
        }
    }
    if (usesNvcc) {
        TRY(useNvcc(variables, toolchain));
    }
    if (usesNvcc && hostOs == OsFamily::Linux) {
        TRY(useLibrariesOf(environment, variables, scratch));
    }
    const int jobs = compilerJobs(systemFacts().memoryMib, QThread::idealThreadCount(), usesNvcc);
    const QString jobsText = variables.value("MAX_JOBS", QString::number(jobs));
    for (const char* name : {"MAX_JOBS", "CMAKE_BUILD_PARALLEL_LEVEL", "CARGO_BUILD_JOBS"}) {
        variables.insert(name, variables.value(name, jobsText));
    }
    for (auto it = recipe.variables.cbegin(); it != recipe.variables.cend(); ++it) {
        variables.insert(it.key(), it.value());
    }
    return variables;
}

} // namespace gpuready
