#include "core/toolbox/cache/fetch_file.h"

#include "core/base/files/files.h"
#include "core/base/files/output_file.h"
#include "core/base/files/run_lock.h"
#include "core/fetch/http/connection_slot.h"
#include "core/fetch/store/download_file.h"
#include "core/fetch/store/progress_meter.h"
#include "core/model/catalog/catalog.h"
#include "core/platform/sha256.h"

#include <QFileInfo>

namespace gpuready {
namespace {

/// Browsers name their unfinished files as we do. Ours have a map, or after a kill a lock.
Result<> requireOwnPartFiles(const QString& output, bool overwrite) {
    const QString map = output + ".part.json";
    TRY(requireReplaceable(map, overwrite, [](const QByteArray& start) {
        return start.startsWith(R"({"format":1,"sha256":)");
    }));
    return requireReplaceable(output + ".part", overwrite, [&](const QByteArray&) {
        return QFileInfo::exists(map) || QFileInfo::exists(output + ".part.lock");
    });
}

} // namespace

Result<bool> fetchFile(const Artifact& artifact, const QString& output, bool overwrite,
                       const Supervision& supervision) {
    const QFileInfo target(output);
    if (target.exists() && !target.isFile()) {
        return fail(Failure::Input, error_code::badPath,
                    msg("%1 is a folder or a device, not a file.").with(nativePath(output)),
                    msg("Give --output the new file's own name."));
    }
    if (target.exists() && sha256OfFile(output, supervision.stop) == artifact.sha256) {
        return false;
    }
    if (supervision.stop.stop_requested()) {
        return cancelled();
    }
    TRY(requireReplaceable(output, overwrite, [](const QByteArray&) { return false; }));
    TRY(requireOwnPartFiles(output, overwrite));
    TRY(requireWritable(target.path()));
    TRY(makeFolder(target.path()));
    QLockFile lock(output + ".part.lock");
    TRY(takeRunLock(lock));

    limitConnections(TRY(loadCatalog()).connectionLimits);
    ProgressMeter meter;
    const auto report = [&](const std::optional<TransferProgress>& progress) {
        if (progress) {
            supervision.report(*progress);
        }
    };
    TRY(downloadFile(
        artifact, output, {},
        [&](qint64 done, std::optional<qint64> size) { report(meter.update(output, done, size)); },
        supervision.stop));
    report(meter.finish(output));
    return true;
}

} // namespace gpuready
