#include "core/toolbox/export/installed_wheel.h"

#include "core/base/files/files.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/fetch/archive/zip_member.h"
#include "core/fetch/http/http.h"

#include <QFile>
#include <QSet>

namespace gpuready {
namespace {

std::optional<QByteArray> recordOfWheel(const RangeReader& read, qint64 size) {
    static const QRegularExpression name(R"(\A[^/]+\.dist-info/RECORD\z)");
    return readZipMember(read, size, name);
}

std::optional<QByteArray> recordOfLocalWheel(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return recordOfWheel(
        [&](qint64 from, qint64 length) { return file.seek(from) ? file.read(length) : ""; },
        file.size());
}

std::optional<QByteArray> recordOfServedWheel(const QUrl& url, const std::stop_token& stop) {
    qint64 size = 0;
    const auto read = [&](qint64 from, qint64 length) {
        QByteArray bytes;
        qint64 received = 0;
        const auto keep = [&](const HttpResponse& response, QByteArrayView piece) {
            size = response.fileSize.value_or(0);
            // A server that ignores ranges starts at the file's beginning.
            const qint64 skipped = from - response.firstByte - received;
            bytes += piece.sliced(std::clamp<qint64>(skipped, 0, piece.size()));
            received += piece.size();
            return bytes.size() < length;
        };
        std::ignore = httpGet({.url = url, .range = rangeText({from, from + length})}, keep, stop);
        return bytes.left(length);
    };
    if (read(0, 1).isEmpty() || size == 0) {
        return std::nullopt;
    }
    return recordOfWheel(read, size);
}

/// Each file that lands in site-packages as it is, with its hash. Installers add bytecode, scripts
/// and notes of their own, and rewrite the scripts that a wheel brings.
QSet<QString> unalteredFilesIn(const QByteArray& record) {
    static const QRegularExpression library(R"(\A[^/]+\.data/(purelib|platlib)/)");
    static const QRegularExpression altered(
        R"(\A\.\./|\A[^/]+\.data/|\.pyc\z|\A[^/]+\.dist-info/(?!(METADATA|WHEEL)\z))");
    QSet<QString> files;
    for (RecordRow& row : parseRecord(record)) {
        row.path.remove(library);
        if (!row.hash.isEmpty() && !row.path.contains(altered)) {
            files.insert(row.path + ' ' + row.hash);
        }
    }
    return files;
}

} // namespace

WheelMatch compareWithInstalled(const QUrl& wheel, const QString& metadata,
                                const std::stop_token& stop) {
    const QSet<QString> installed = unalteredFilesIn(fileContents(metadata + "/RECORD"));
    const auto record = wheel.isLocalFile() ? recordOfLocalWheel(wheel.toLocalFile())
                                            : recordOfServedWheel(wheel, stop);
    if (!record || installed.isEmpty()) {
        return WheelMatch::Unreadable;
    }
    return unalteredFilesIn(*record) == installed ? WheelMatch::Same : WheelMatch::Different;
}

} // namespace gpuready
