#include "core/fetch/archive/wheel_record.h"

#include "core/fetch/archive/entry_paths.h"
#include "core/platform/sha256.h"

#include <QHash>
#include <QRegularExpression>

namespace gpuready {

Result<std::optional<ArchiveEntry>> nextInWheel(ArchiveReader& reader) {
    auto entry = TRY(reader.next());
    if (entry && (isUnsafeInWheel(entry->path) || (entry->type != ArchiveEntry::Type::File &&
                                                   entry->type != ArchiveEntry::Type::Folder))) {
        return reader.refuse(*entry);
    }
    return entry;
}

QString RecordRow::sha256() const {
    if (!hash.startsWith("sha256=")) {
        return {};
    }
    const QString digest = hash.mid(hash.indexOf('=') + 1);
    // The format asks for base64, but some builders write hexadecimal.
    if (digest.size() == 64) {
        return digest.toLower();
    }
    return QString::fromLatin1(
        QByteArray::fromBase64(digest.toLatin1(), QByteArray::Base64UrlEncoding).toHex());
}

std::vector<RecordRow> parseRecord(const QByteArray& record) {
    std::vector<RecordRow> rows;
    for (const QByteArray& line : record.split('\n')) {
        // CSV, where only the first of three fields may have a comma.
        const qsizetype last = line.lastIndexOf(',');
        const qsizetype first = last > 0 ? line.lastIndexOf(',', last - 1) : -1;
        if (first <= 0) {
            continue;
        }
        RecordRow row{QString::fromUtf8(line.left(first)).replace('\\', '/'),
                      QString::fromLatin1(line.mid(first + 1, last - first - 1)),
                      line.mid(last + 1).trimmed().toLongLong()};
        if (row.path.startsWith('"')) {
            row.path = row.path.mid(1, row.path.size() - 2).replace("\"\"", "\"");
        }
        while (row.hash.endsWith('=')) {
            row.hash.chop(1);
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

QByteArray recordLine(const RecordRow& row) {
    QString path = row.path;
    if (path.contains(',') || path.contains('"')) {
        path = '"' + path.replace("\"", "\"\"") + '"';
    }
    const QString size = row.hash.isEmpty() ? QString() : QString::number(row.size);
    return (path + ',' + row.hash + ',' + size + '\n').toUtf8();
}

Result<> checkWheelRecord(const QString& wheel, const std::stop_token& stop) {
    static const QRegularExpression recordName(R"(^[^/]+\.dist-info/RECORD(\.jws|\.p7s)?$)");
    ArchiveReader reader = TRY(ArchiveReader::open(wheel, stop));
    QHash<QString, QString> digests;
    QByteArray record;
    while (true) {
        const auto entry = TRY(nextInWheel(reader));
        if (!entry) {
            break;
        }
        const bool isRecord = entry->path.contains(recordName);
        Sha256 hash;
        TRY(reader.read([&](QByteArrayView bytes) {
            if (isRecord) {
                record.append(bytes);
            } else {
                hash.add(bytes);
            }
            return Result<>();
        }));
        if (!isRecord && entry->type != ArchiveEntry::Type::Folder) {
            digests[entry->path] = hash.finishHex();
        }
    }
    QHash<QString, QString> recorded;
    for (const RecordRow& row : parseRecord(record)) {
        if (const QString sha256 = row.sha256(); !sha256.isEmpty()) {
            recorded[row.path] = sha256;
        }
    }
    if (recorded.isEmpty()) {
        return reader.refuse(msg("It has no RECORD of its files."));
    }
    for (auto file = digests.cbegin(); file != digests.cend(); ++file) {
        if (recorded.value(file.key()) != file.value()) {
            return reader.refuse(msg("%1 does not match the wheel's RECORD.").with(file.key()));
        }
    }
    return {};
}

} // namespace gpuready
