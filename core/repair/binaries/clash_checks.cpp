#include "core/base/files/files.h"
#include "core/platform/sha256.h"
#include "core/python/packages/package_metadata.h"
#include "core/python/packages/shared_files.h"
#include "core/repair/binaries/binary_checks.h"
#include "core/repair/explain/cause_ids.h"

#include <QFileInfo>

#include <algorithm>

namespace gpuready {
namespace {

/// Those that both list with other contents, and that are now the rival's.
QStringList filesLostTo(const QString& rivalsMetadata, const QString& metadata) {
    constexpr qsizetype mostFilesHashed = 20;
    QHash<QString, RecordedFile> own;
    for (const RecordedFile& file : recordedFiles(metadata)) {
        own[file.path] = file;
    }
    QStringList lost;
    qsizetype hashed = 0;
    for (const RecordedFile& theirs : recordedFiles(rivalsMetadata)) {
        const RecordedFile ours = own.value(theirs.path);
        const bool isCode = isNativeLibrary(theirs.path) || theirs.path.endsWith(".py");
        if (!isCode || ours.sha256.isEmpty() || ours.sha256 == theirs.sha256 ||
            QFileInfo(theirs.path).size() != theirs.size) {
            continue;
        }
        if (ours.size != theirs.size ||
            (++hashed <= mostFilesHashed && sha256OfFile(theirs.path) == theirs.sha256)) {
            lost.append(theirs.path);
        }
    }
    std::ranges::stable_partition(lost, isNativeLibrary);
    return lost;
}

void checkPair(Diagnosis& diagnosis, const QString& package, const QString& rival,
               const QString& framework) {
    const Inspection& inspection = diagnosis.inspection;
    const QStringList lost =
        filesLostTo(inspection.metadata.value(rival), inspection.metadata.value(package));
    if (lost.isEmpty()) {
        return;
    }
    const Version have = inspection.versionOf(package);
    Problem& problem = diagnosis.add(
        cause_id::packageClash,
        msg("%1 %2 has overwritten files of %3 %4, such as %5.")
            .with(rival, inspection.versionOf(rival), package, have, nativePath(lost.first())),
        framework);
    problem.hiding.append(rival);
    problem.requirements.append(package + "==" + have.withoutLocalTag().text());
}

} // namespace

void checkClashes(Diagnosis& diagnosis, const CompiledPackages& packages, const Catalog& catalog) {
    const Inspection& inspection = diagnosis.inspection;
    for (const InstalledFramework& framework : inspection.frameworks) {
        const Stack& stack = *catalog.findStack(framework.id);
        for (const QString& rival : stack.ownPackages() + stack.conflicts) {
            if (rival != framework.package && inspection.metadata.contains(rival) &&
                !framework.innerPackages.contains(rival)) {
                checkPair(diagnosis, framework.package, rival, framework.id);
            }
        }
    }
    // Elsewhere, as with OpenCV's variants, whichever came last usually does the job.
    for (const CompiledPackage& package : packages) {
        const bool isForCard = package.hasKernels() || package.name.contains("-gpu");
        for (const CompiledPackage& rival : packages) {
            if (isForCard && package.framework == nullptr && rival.framework == nullptr &&
                &rival != &package && !diagnosis.isAbout(package.name) &&
                std::ranges::find_first_of(package.paths, rival.paths) != package.paths.end()) {
                checkPair(diagnosis, package.name, rival.name, {});
            }
        }
    }
}

} // namespace gpuready
