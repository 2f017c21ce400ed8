#include "core/python/packages/wheel_install.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/threads.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/fetch/archive/zip_writer.h"
#include "core/platform/sha256.h"
#include "core/python/environment/child_process.h"
#include "core/python/packages/shared_files.h"

#include <QDir>
#include <QHash>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>

namespace gpuready {
namespace {

bool isForTheTool(const QString& file) {
    const qsizetype slash = file.indexOf('/');
    const QStringView top = QStringView(file).left(slash);
    return slash > 0 && (top.endsWith(u".dist-info") || top.endsWith(u".data"));
}

bool isWheelsRecord(const QString& file) {
    return file.endsWith(".dist-info/RECORD") && file.count('/') == 1;
}

struct SplitRecord {
    QByteArray forTheTool;
    QByteArray ofTheRest;
};

/// A row for every file, also where the wheel's own RECORD leaves one out.
Result<SplitRecord> splitRecordOf(const UnpackedWheel& wheel) {
    const QStringList files = wheel.files.keys();
    QHash<QString, QString> hashes;
    if (const auto record = std::ranges::find_if(files, isWheelsRecord); record != files.end()) {
        for (const RecordRow& row : parseRecord(fileContents(wheel.pathOf(*record)))) {
            hashes[row.path] = row.hash;
        }
    }
    SplitRecord split;
    for (const QString& file : files) {
        RecordRow row{file, hashes.value(file), wheel.files[file]};
        if (row.hash.isEmpty() && !isWheelsRecord(file)) {
            const QString digest = TRY(sha256OfFile(wheel.pathOf(file)));
            row.hash =
                "sha256=" + QString::fromLatin1(QByteArray::fromHex(digest.toLatin1())
                                                    .toBase64(QByteArray::Base64UrlEncoding |
                                                              QByteArray::OmitTrailingEquals));
        }
        (isForTheTool(file) ? split.forTheTool : split.ofTheRest) += recordLine(row);
    }
    return split;
}

Result<> writeSkeleton(const UnpackedWheel& wheel, const QByteArray& record, const QString& path) {
    ZipWriter zip = TRY(ZipWriter::create(path));
    for (const QString& file : wheel.files.keys()) {
        if (isWheelsRecord(file)) {
            TRY(zip.add(file, record));
        } else if (isForTheTool(file)) {
            TRY(zip.addFile(file, wheel.pathOf(file)));
        }
    }
    return zip.finish();
}

struct Placing {
    QString from;
    QString to;
    bool isLink = false;
};

/// Of two packages with a file of the same name, the later one's is taken.
std::vector<Placing> placingsOf(const std::vector<WheelToInstall>& wheels,
                                const PythonEnvironment& environment) {
    const bool mayShare = mayShareFiles(environment);
    const QString site = environment.sitePackages() + '/';
    std::map<QString, Placing> byName;
    for (const WheelToInstall& wheel : wheels) {
        const auto& files = wheel.unpacked->files;
        for (auto file = files.cbegin(); file != files.cend(); ++file) {
            if (!isForTheTool(file.key())) {
                byName[hostOs == OsFamily::Windows ? file.key().toLower() : file.key()] = {
                    wheel.unpacked->pathOf(file.key()), site + file.key(),
                    mayShare && isWorthSharing(file.key(), file.value())};
            }
        }
    }
    std::vector<Placing> placings;
    placings.reserve(byName.size());
    for (auto& [name, placing] : byName) {
        placings.push_back(std::move(placing));
    }
    return placings;
}

Result<> placeFile(const Placing& placing) {
    // Writing into a file that is there would change whatever shares it.
    if (QFileInfo::exists(placing.to)) {
        TRY(removeWhenFree(placing.to));
    }
    if (placing.isLink && makeHardLink(placing.from, placing.to)) {
        return {};
    }
    return copyWithDate(placing.from, placing.to);
}

Result<> placeFiles(const std::vector<Placing>& placings, const std::stop_token& stop) {
    QSet<QString> folders;
    for (const Placing& placing : placings) {
        folders.insert(placing.to.left(placing.to.lastIndexOf('/')));
    }
    for (const QString& folder : folders) {
        TRY(makeFolder(folder));
    }
    std::mutex mutex;
    Result<> outcome;
    std::atomic_bool hasFailed = false;
    forEachInParallel(placings.size(), 4, [&](std::size_t at) {
        if (hasFailed || stop.stop_requested()) {
            return;
        }
        if (auto placed = placeFile(placings[at]); !placed) {
            const std::scoped_lock lock(mutex);
            outcome = std::move(placed);
            hasFailed = true;
        }
    });
    if (stop.stop_requested()) {
        return cancelled();
    }
    return outcome;
}

Result<> addToRecord(const QString& metadata, const QByteArray& rows) {
    QFile record(metadata + "/RECORD");
    if (!openWhenFree(record,
                      QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered) ||
        record.write(rows) != rows.size()) {
        return writeFailure(record);
    }
    return {};
}

} // namespace

Result<> installWheels(const PackageTool& tool, const PythonEnvironment& environment,
                       const std::vector<WheelToInstall>& wheels, const std::stop_token& stop) {
    if (wheels.empty()) {
        return {};
    }
    const Scratch scratch = TRY(Scratch::make());
    std::vector<PackageFile> skeletons;
    QMap<QString, QByteArray> rowsToAdd;
    for (const WheelToInstall& wheel : wheels) {
        const SplitRecord record = TRY(splitRecordOf(*wheel.unpacked));
        const QString path = scratch.pathOf(QFileInfo(wheel.package.path).fileName());
        TRY(writeSkeleton(*wheel.unpacked, record.forTheTool, path));
        skeletons.push_back({wheel.package.name, wheel.package.version, path});
        rowsToAdd[wheel.package.name] = record.ofTheRest;
    }
    // Its copies of these would be of no use to a later run.
    const PackageTool forgetful{tool.uv, scratch.pathOf("cache")};
    TRY(forgetful.installWheels(environment, skeletons, stop));
    TRY(placeFiles(placingsOf(wheels, environment), stop));
    const auto metadata = environment.metadataFolders();
    for (auto it = rowsToAdd.cbegin(); it != rowsToAdd.cend(); ++it) {
        if (metadata.contains(it.key())) {
            TRY(addToRecord(metadata[it.key()], it.value()));
        }
    }
    return {};
}

} // namespace gpuready
