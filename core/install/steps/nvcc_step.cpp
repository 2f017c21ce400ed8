#include "core/install/steps/nvcc_step.h"

#include "core/fetch/store/artifact_store.h"
#include "core/python/build/nvcc_folder.h"

#include <QFileInfo>

namespace gpuready {
namespace {

Result<QStringList> checkedPathsOf(const std::vector<Artifact>& files, ArtifactStore& store) {
    QStringList paths;
    for (const Artifact& file : files) {
        paths.append(TRY(store.get(file)).path);
    }
    return paths;
}

} // namespace

NvccStep NvccStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>(),
            params.at("compiler_parts").get<std::vector<Artifact>>(),
            params.at("libraries").get<std::vector<Artifact>>()};
}

Json NvccStep::toJson() const {
    return {{"folder", folder}, {"compiler_parts", compilerParts}, {"libraries", libraries}};
}

bool NvccStep::isDone(const Look& /*look*/) const {
    return QFileInfo::exists(nvccIn(folder));
}

Result<> NvccStep::apply(StepContext& context) const {
    const QStringList compilerPaths = TRY(checkedPathsOf(compilerParts, context.store));
    const QStringList libraryPaths = TRY(checkedPathsOf(libraries, context.store));
    return makeNvccFolder(folder, compilerPaths, libraryPaths, context.supervision.stop);
}

std::vector<Artifact> NvccStep::files() const {
    std::vector<Artifact> all = compilerParts;
    all.insert(all.end(), libraries.begin(), libraries.end());
    return all;
}

} // namespace gpuready
