#include "core/fetch/archive/unpacked_wheel.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/json/json_reader.h"
#include "core/base/log.h"
#include "core/fetch/archive/unpack.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/platform/system.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

QString listPathOf(const QString& folder) {
    return folder + ".json";
}

struct WheelListing {
    QMap<QString, qint64> files;
    QStringList programs;
};

/// By the central directory, which is what every other reader of the wheel goes by.
Result<WheelListing> listingOf(const QString& wheel, const std::stop_token& stop) {
    ArchiveReader reader = TRY(ArchiveReader::open(wheel, stop));
    WheelListing listing;
    while (const auto entry = TRY(nextInWheel(reader))) {
        if (entry->type == ArchiveEntry::Type::File) {
            listing.files[entry->path] = entry->size;
            if (entry->executable && hostOs == OsFamily::Linux) {
                listing.programs.append(entry->path);
            }
        }
    }
    return listing;
}

Result<> saveList(const UnpackedWheel& wheel, const QString& sha256) {
    Json files = Json::object();
    for (auto it = wheel.files.cbegin(); it != wheel.files.cend(); ++it) {
        files[it.key().toStdString()] = it.value();
    }
    // Syncing it would wait for all the files before it. Half a list is no list.
    QFile list(listPathOf(wheel.folder));
    const QByteArray line =
        jsonLine({{"sha256", sha256}, {"stamp", wheel.stamp.toSecsSinceEpoch()}, {"files", files}});
    if (!list.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        list.write(line) != line.size()) {
        return writeFailure(list);
    }
    return {};
}

} // namespace

std::optional<UnpackedWheel> UnpackedWheel::find(const QString& folder, const QString& sha256) {
    const Json list = parseJson(fileContents(listPathOf(folder)));
    const JsonReader fields(list);
    if (sha256.isEmpty() || fields["sha256"].text() != sha256 || !list.contains("files")) {
        return std::nullopt;
    }
    UnpackedWheel wheel{
        folder, QDateTime::fromSecsSinceEpoch(fields["stamp"].number().value_or(0)).toUTC()};
    for (const auto& [name, size] : list["files"].items()) {
        const QString file = QString::fromStdString(name);
        const QFileInfo found(wheel.pathOf(file));
        if (!found.isFile() || JsonReader(size).number() != found.size() ||
            found.lastModified() != wheel.stamp) {
            logLine("altered in the cache, so unpacked again: " + nativePath(found.filePath()));
            return std::nullopt;
        }
        wheel.files[file] = found.size();
    }
    return wheel;
}

WheelUnpacker::~WheelUnpacker() {
    if (stream_ && !isFinished_) {
        stream_.reset();
        QDir(wheel_.folder).removeRecursively();
    }
}

void WheelUnpacker::startAfresh() {
    stream_.reset();
    QFile::remove(listPathOf(wheel_.folder));
    QDir(wheel_.folder).removeRecursively();
    // In whole seconds, as Python's bytecode holds the date of its source.
    wheel_.stamp = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch()).toUTC();
    stream_ = std::make_unique<ZipStream>(wheel_.folder, wheel_.stamp);
}

void WheelUnpacker::add(qint64 at, QByteArrayView bytes) {
    if (at == 0) {
        startAfresh();
    }
    if (stream_ && at == stream_->bytesAdded()) {
        stream_->add(bytes);
    }
}

void WheelUnpacker::addFile(const QString& wheel, const std::stop_token& stop) {
    startAfresh();
    QFile file(wheel);
    if (openWhenFree(file, QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        for (QByteArray block; !stop.stop_requested() && !(block = file.read(1 << 20)).isEmpty();) {
            stream_->add(block);
        }
    }
}

Result<> WheelUnpacker::unpackSlowly(const QString& wheel, const std::stop_token& stop) {
    startAfresh();
    wheel_.files.clear();
    ArchiveReader reader = TRY(ArchiveReader::open(wheel, stop));
    while (const auto entry = TRY(nextInWheel(reader))) {
        if (entry->type != ArchiveEntry::Type::File) {
            continue;
        }
        QFile file(wheel_.pathOf(entry->path));
        // What could not be removed may be shared with an environment.
        TRY(removeWhenFree(file.fileName()));
        TRY(writeEntry(reader, *entry, file.fileName()));
        if (!openWhenFree(file, QIODevice::ReadWrite)) {
            return writeFailure(file);
        }
        file.setFileTime(wheel_.stamp, QFile::FileModificationTime);
        wheel_.files[entry->path] = file.size();
    }
    return {};
}

Result<UnpackedWheel> WheelUnpacker::finish(const QString& wheel, const QString& sha256,
                                            const std::stop_token& stop) {
    const WheelListing listing = TRY(listingOf(wheel, stop));
    if (!stream_ || stream_->bytesAdded() != QFileInfo(wheel).size()) {
        addFile(wheel, stop);
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    if (stream_->isWhole() && stream_->files() == listing.files) {
        wheel_.files = listing.files;
        for (const QString& program : listing.programs) {
            QFile file(wheel_.pathOf(program));
            file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup |
                                QFile::ExeOther);
        }
    } else {
        logLine("not a plain zip, so unpacked from its list of entries: " + nativePath(wheel));
        TRY(unpackSlowly(wheel, stop));
    }
    TRY(makeFolder(wheel_.folder));
    TRY(saveList(wheel_, sha256));
    isFinished_ = true;
    return wheel_;
}

void removeUnfinishedUnpacking(const QString& parent) {
    static const QRegularExpression ourName("^[0-9a-f]{12}$");
    for (const QString& name :
         QDir(parent).entryList(QDir::Dirs | QDir::NoSymLinks).filter(ourName)) {
        if (const QString folder = parent + '/' + name; !QFileInfo::exists(listPathOf(folder))) {
            QDir(folder).removeRecursively();
        }
    }
}

} // namespace gpuready
