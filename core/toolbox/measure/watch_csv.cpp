#include "core/toolbox/measure/watch_csv.h"

#include "core/base/files/files.h"
#include "core/base/files/output_file.h"
#include "core/base/text/cells.h"

#include <QFileInfo>

namespace gpuready {
namespace {

const QStringList watchColumns{"time",         "gpu",         "name",  "used_mib",  "memory_mib",
                               "load_percent", "temperature", "watts", "processes", "alerts"};

QString numberCell(std::optional<qint64> number) {
    return number ? QString::number(*number) : QString();
}

/// Knows the heading as we wrote it, and as a spreadsheet saves it again.
bool startsWithWatchHeading(const QByteArray& start) {
    QByteArray line = start.split('\n').first();
    return line.replace("\xEF\xBB\xBF", "").replace('"', "").trimmed() ==
           csvRecord(watchColumns).trimmed();
}

} // namespace

Result<> WatchCsv::open(const QString& path, bool overwrite) {
    constexpr qint64 longestHeading = 1000;
    TRY(requireReplaceable(path, overwrite, startsWithWatchHeading));
    const QFileInfo info(path);
    if (!info.exists()) {
        TRY(requireWritable(info.path()));
    }
    TRY(makeFolder(info.path()));
    file_.setFileName(path);
    if (!file_.open(QIODevice::ReadWrite)) {
        Failed failed = writeFailure(file_);
        failed.value().hint = msg("Close any program that uses it, then run it again.");
        return failed;
    }
    if (!startsWithWatchHeading(file_.read(longestHeading))) {
        if (!file_.resize(0)) {
            return writeFailure(file_);
        }
        return write(csvHeading(watchColumns));
    }
    file_.seek(file_.size() - 1);
    if (file_.read(1) == "\n") {
        return {};
    }
    return write("\r\n"); // The last row was cut short, and the next must not be glued to it.
}

Result<> WatchCsv::add(const WatchSample& sample) {
    QByteArray rows;
    for (const GpuReading& gpu : sample.gpus) {
        QStringList codes;
        for (const WatchAlert& alert : sample.alerts) {
            if (alert.gpu == gpu.index) {
                codes.append(alert.code);
            }
        }
        // The time is in the form that spreadsheets read as one.
        rows += csvRecord({sample.time.toString("yyyy-MM-dd HH:mm:ss"), numberCell(gpu.index),
                           gpu.name, numberCell(gpu.usedMib), numberCell(gpu.memoryMib),
                           numberCell(gpu.loadPercent), numberCell(gpu.temperature),
                           numberCell(gpu.watts), gpu.jobs().join(", "), codes.join(' ')});
    }
    return write(rows);
}

Result<> WatchCsv::write(const QByteArray& bytes) {
    if (!file_.seek(file_.size()) || file_.write(bytes) != bytes.size() || !file_.flush()) {
        return writeFailure(file_);
    }
    return {};
}

} // namespace gpuready
