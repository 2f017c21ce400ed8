#include "core/fetch/archive/wheel_record.h"

#include "core/fetch/archive/archive_reader.h"
#include "core/fetch/archive/entry_paths.h"
#include "core/platform/sha256.h"
#include "core/platform/system.h"

#include <QHash>
#include <QRegularExpression>

namespace gpuready {
namespace {

/// Path → digest, from lines of `path,sha256=digest,size`.
QHash<QString, QByteArray> recordedDigests(const QByteArray& record) {
    static const QRegularExpression line(R"re(^"?(.+?)"?,sha256=([A-Za-z0-9_=-]+),[0-9]*\r*$)re",
                                         QRegularExpression::MultilineOption);
    QHash<QString, QByteArray> digests;
    for (const auto& match : line.globalMatch(QString::fromUtf8(record))) {
        const QByteArray digest = match.captured(2).toLatin1();
        // The format asks for base64, but some builders write hexadecimal.
        digests[match.captured(1).replace('\\', '/')] =
            digest.size() == 64 ? QByteArray::fromHex(digest)
                                : QByteArray::fromBase64(digest, QByteArray::Base64UrlEncoding);
    }
    return digests;
}

/// Nothing after the last. A Linux wheel may well have an "aux.py".
Result<std::optional<ArchiveEntry>> nextInWheel(ArchiveReader& reader) {
    auto entry = TRY(reader.next());
    if (entry &&
        (leavesFolder(entry->path) ||
         (hostOs == OsFamily::Windows && isSpecialOnWindows(entry->path)) ||
         (entry->type != ArchiveEntry::Type::File && entry->type != ArchiveEntry::Type::Folder))) {
        return reader.refuse(*entry);
    }
    return entry;
}

} // namespace

Result<> checkWheelEntries(const QString& wheel, const std::stop_token& stop) {
    ArchiveReader reader = TRY(ArchiveReader::open(wheel, stop));
    while (!stop.stop_requested()) {
        if (!TRY(nextInWheel(reader))) {
            return {};
        }
    }
    return cancelled();
}

Result<> checkWheelRecord(const QString& wheel, const std::stop_token& stop) {
    static const QRegularExpression recordName(R"(^[^/]+\.dist-info/RECORD(\.jws|\.p7s)?$)");
    ArchiveReader reader = TRY(ArchiveReader::open(wheel, stop));
    QHash<QString, QByteArray> digests;
    QByteArray record;
    while (true) {
        const auto entry = TRY(nextInWheel(reader));
        if (!entry) {
            break;
        }
        const bool isRecord = entry->path.contains(recordName);
        Sha256 hash;
        TRY(reader.read([&](QByteArrayView bytes) {
            isRecord ? void(record.append(bytes)) : hash.add(bytes);
            return Result<>();
        }));
        if (!isRecord && entry->type != ArchiveEntry::Type::Folder) {
            digests[entry->path] = hash.finish();
        }
    }
    const auto recorded = recordedDigests(record);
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
