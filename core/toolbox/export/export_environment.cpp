#include "core/toolbox/export/export_environment.h"

#include "core/base/files/files.h"
#include "core/install/inspect/installed_stack.h"
#include "core/platform/sha256.h"
#include "core/python/environment/receipt.h"
#include "core/toolbox/export/export_formats.h"
#include "core/toolbox/export/installed_lock.h"
#include "core/toolbox/export/published_hashes.h"

#include <QFileInfo>

#include <algorithm>

namespace gpuready {
namespace {

Result<> requireExportable(const Inspection& inspection, const Catalog& catalog) {
    const QString folder = nativePath(inspection.environment.folder);
    if (!inspection.python) {
        return lostItsPython(inspection.environment, inspection.whyNoPython);
    }
    if (QFileInfo::exists(inspection.environment.installingListPath())) {
        return fail(Failure::Input, error_code::unfinished,
                    msg("The install in %1 is not finished.").with(folder),
                    msg("Run the same install again, then export."));
    }
    if (inspection.frameworks.empty()) {
        Failed refusal = noFrameworkIn(inspection.environment, catalog);
        refusal.value().kind = Failure::Input;
        return refusal;
    }
    return {};
}

/// Gives what kept a package from getting its hash.
Result<std::vector<Message>> askForHashes(LockFile& lock, const Inspection& inspection,
                                          const InstalledFramework& framework,
                                          const Catalog& catalog, const ExportOptions& options,
                                          const Supervision& supervision) {
    Answers answers = answersInReceiptOf(inspection.environment);
    if (!options.indexUrl.isEmpty()) {
        TRY(overrideAnswer(answers, "index_url", options.indexUrl));
    }
    // What came from a bundle is on a PC that was meant to contact nobody.
    const bool isKeptOffline = !answers.bundle.isEmpty() && options.indexUrl.isEmpty();
    const bool hasEveryHash =
        std::ranges::none_of(lock.packages, &QString::isEmpty, &PinnedPackage::sha256);
    if (options.offline || isKeptOffline || hasEveryHash) {
        return std::vector<Message>();
    }
    supervision.report(Activity{msg("Asking the index for the packages' hashes")});
    Sources sources(answers, catalog, supervision.stop);
    const auto found = sources.findIndexes(inspection.environment.interpreter);
    const QStringList differing =
        addPublishedHashes(lock, inspection, framework, sources, supervision.stop);
    if (supervision.stop.stop_requested()) {
        return cancelled();
    }
    if (!found) {
        return std::vector{found.error().message};
    }
    if (!differing.isEmpty()) {
        return std::vector{msg("The installed files of these packages cannot be locked. The index "
                               "has other files of the same version, and a rebuild would install "
                               "those: %1")
                               .with(differing.join(", "))};
    }
    if (sources.indexes().isEmpty()) {
        return std::vector{msg("No package index could be reached.")};
    }
    return std::vector<Message>();
}

Result<> requireNothingLost(const ExportFormats& formats, const QString& folder) {
    const auto earlier = readLockFile(folder);
    const QStringList ours = earlier ? earlier->writtenBeside : QStringList();
    QStringList theirs;
    if (!earlier && QFileInfo::exists(folder + '/' + lockFileName)) {
        theirs.append(lockFileName);
    }
    for (const auto& [name, contents] : formats.files) {
        const QString path = folder + '/' + name;
        if (const QByteArray there = fileContents(path);
            QFileInfo::exists(path) && there != contents && !ours.contains(sha256Of(there))) {
            theirs.append(name);
        }
    }
    if (theirs.isEmpty()) {
        return {};
    }
    return fail(Failure::Input, error_code::fileExists,
                msg("Nothing was written, because %1 has files of your own: %2")
                    .with(nativePath(folder), theirs.join(", ")),
                msg("Choose another folder with --output, or add --overwrite."));
}

} // namespace

Result<Exported> exportEnvironment(const PythonEnvironment& environment, const Workspace& workspace,
                                   const ExportOptions& options, const Supervision& supervision) {
    const Catalog& catalog = workspace.catalog;
    TRY(requireWritable(options.folder));
    const Inspection inspection = TRY(inspectEnvironment(environment, workspace, supervision.stop));
    TRY(requireExportable(inspection, catalog));
    const InstalledFramework& framework = inspection.frameworks.front();
    Exported exported{lockOfInstalled(inspection, framework, catalog, workspace.home)};
    LockFile& lock = exported.lock;
    std::vector<Message>& warnings = exported.warnings;
    warnings = TRY(askForHashes(lock, inspection, framework, catalog, options, supervision));

    const ExportFormats formats = exportFormats(lock, inspection, framework, catalog);
    if (!options.overwrite) {
        TRY(requireNothingLost(formats, options.folder));
    }
    for (const auto& [name, contents] : formats.files) {
        exported.files.append(options.folder + '/' + name);
        lock.writtenBeside.append(sha256Of(contents));
        TRY(writeFile(exported.files.last(), contents));
    }
    exported.files.prepend(options.folder + '/' + lockFileName);
    TRY(writeFile(exported.files.first(), jsonDocument(lockFileJson(lock))));

    for (const PinnedPackage& package : lock.packages) {
        if (package.sha256.isEmpty()) {
            exported.withoutHash.append(package.name);
        }
    }
    if (!exported.withoutHash.isEmpty()) {
        warnings.push_back(msg("These are locked by version alone, because no hash of their file "
                               "is known: %1")
                               .with(exported.withoutHash.join(", ")));
    }
    std::ranges::transform(lock.notLocked, std::back_inserter(warnings),
                           &UnpinnedPackage::sentence);
    std::ranges::copy(formats.warnings, std::back_inserter(warnings));
    return exported;
}

} // namespace gpuready
