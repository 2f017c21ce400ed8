#include "core/install/resolve/resolving.h"

#include <QFileInfo>

namespace gpuready {

Resolving::Resolving(Run& run, const Catalog& known, const Answers& answers, WheelTarget wheelsFor,
                     QString folder)
    : catalog(known), home(run.home()), store(run.store()), supervision(run.supervision()),
      sources(answers, known, run.supervision().stop), target(std::move(wheelsFor)),
      environment(std::move(folder)) {}

std::vector<Link> Resolving::userLinks() const {
    std::vector<Link> links;
    const auto& files = store.userFiles();
    for (auto file = files.cbegin(); file != files.cend(); ++file) {
        if (isPlainFileName(file.key())) {
            links.push_back({{.fileName = file.key(),
                              .urls = {QUrl::fromLocalFile(file.value())},
                              .size = QFileInfo(file.value()).size()}});
        }
    }
    return links;
}

std::vector<Link> Resolving::bundledLinks() const {
    std::vector<Link> links;
    for (const Artifact& wheel : bundledWheels.value_or(std::vector<Artifact>())) {
        links.push_back({wheel});
    }
    return links;
}

PackageTool Resolving::tool() const {
    return {uv ? uv->program : QString(), home.uvCache()};
}

PackagesStep Resolving::stepFor(const LockedPackages& packages) const {
    return {environment, uv, packages.index, packages.lock};
}

VisualCppStep visualCppStepFor(const Resolving& resolving) {
    const Catalog& catalog = resolving.catalog;
    VisualCppStep step{catalog.visualCppMinimum,
                       {.patienceSeconds = catalog.nvidia.installerPatience.count()}};
    if (const auto rows = catalog.downloadsOf(software::visualCpp, OsFamily::Windows);
        !rows.empty()) {
        step.installer.file = resolving.sources.withMirrors(rows.front().artifact);
    }
    return step;
}

} // namespace gpuready
