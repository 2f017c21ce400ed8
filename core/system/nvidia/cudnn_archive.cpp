#include "core/system/nvidia/cudnn_archive.h"

#include "core/fetch/archive/archive_reader.h"
#include "core/fetch/archive/unpack.h"
#include "core/model/machine/find_toolkits.h"

#include <QRegularExpression>

namespace gpuready {

QString placeInToolkit(const QString& entryPath) {
    static const QRegularExpression ours(R"(^(cudnn\w*\.(dll|h|lib)|zlibwapi\.dll)\z)");
    static const QMap<QString, QString> folders{
        {"dll", "bin/"}, {"h", "include/"}, {"lib", "lib/x64/"}};
    const QString name = QString(entryPath).replace('\\', '/').section('/', -1);
    return name.contains(ours) ? folders[name.section('.', -1)] + name : QString();
}

Result<QStringList> layOutForToolkit(const QString& archive, const QString& folder) {
    ArchiveReader reader = TRY(ArchiveReader::open(archive, {}));
    QStringList places;
    while (true) {
        const auto entry = TRY(reader.next());
        if (!entry) {
            return places;
        }
        const QString place = placeInToolkit(entry->path);
        if (place.isEmpty() || entry->type != ArchiveEntry::Type::File) {
            continue;
        }
        if (places.contains(place)) {
            return reader.refuse(msg("It has more than one %1.").with(place));
        }
        TRY(writeEntry(reader, *entry, folder + '/' + place));
        places.append(place);
    }
}

Version cudnnVersionInArchive(const QString& archive, const std::stop_token& stop) {
    constexpr qsizetype largestHeaders = 1 << 20;
    auto reader = ArchiveReader::open(archive, stop);
    if (!reader) {
        return {};
    }
    QStringList places;
    QByteArray headers;
    while (const auto entry = reader->next().value_or(std::nullopt)) {
        places.append(placeInToolkit(entry->path));
        if (places.last() == "include/cudnn.h" || places.last() == "include/cudnn_version.h") {
            std::ignore = reader->read([&](QByteArrayView bytes) -> Result<> {
                headers.append(bytes);
                if (headers.size() >= largestHeaders) {
                    return cancelled();
                }
                return {};
            });
        }
    }
    const Version version = cudnnVersionInHeader(headers);
    return places.contains(QString("bin/cudnn64_%1.dll").arg(version[0])) ? version : Version();
}

} // namespace gpuready
