#include "core/install/prepare/data_files.h"

#include "core/base/files/files.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/sha256.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>

namespace gpuready {
namespace {

/// Each file is a line of the manifest and a record of the journal.
constexpr qint64 mostDataFiles = 5000;

BundledData dataAt(const QFileInfo& file, const QString& set, const QString& path) {
    return {set, path, {.urls = {QUrl::fromLocalFile(file.filePath())}, .size = file.size()}};
}

} // namespace

Result<std::vector<BundledData>> listDataFiles(const Answers& answers) {
    std::vector<BundledData> found;
    for (const WantedFiles& wanted : answers.files) {
        const QFileInfo source(TRY(localPath(wanted.from)));
        const std::size_t before = found.size();
        if (source.isFile()) {
            found.push_back(dataAt(source, wanted.name(), source.fileName()));
        }
        QDirIterator inside(source.filePath(), QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
        while (inside.hasNext() && std::ssize(found) <= mostDataFiles) {
            const QFileInfo file = inside.nextFileInfo();
            found.push_back(dataAt(file, wanted.name(),
                                   QDir(source.filePath()).relativeFilePath(file.filePath())));
        }
        if (found.size() == before) {
            return fail(Failure::Input, error_code::readFailed,
                        msg("There is no file at %1.").with(nativePath(source.filePath())),
                        msg("Correct that \"from\" in \"files\"."));
        }
        if (std::ssize(found) > mostDataFiles) {
            return fail(Failure::Input, error_code::fileTooLarge,
                        msg("With %1, \"files\" has more than %2 files.")
                            .with(nativePath(source.filePath()), mostDataFiles),
                        msg("Pack them into one archive, and name that."));
        }
    }
    std::ranges::sort(found, {}, [](const BundledData& it) { return std::tie(it.set, it.path); });
    return found;
}

Result<std::vector<BundledData>> readDataFiles(const Answers& answers,
                                               const std::stop_token& stop) {
    std::vector<BundledData> found = TRY(listDataFiles(answers));
    for (BundledData& data : found) {
        data.file.sha256 = TRY(sha256OfFile(data.file.urls.first().toLocalFile(), stop));
        // Its own name may be another file's too, or one that a server or a cache cannot take.
        data.file.fileName = "data-" + data.file.sha256.left(16);
    }
    return found;
}

Result<QString> destinationOf(const WantedFiles& files, const QString& environment) {
    return localPath(anchoredPath(files.to, environment));
}

Result<> requireDataFiles(const Setup& setup) {
    for (const WantedFiles& wanted : setup.answers().files) {
        const QString folder = TRY(destinationOf(wanted, setup.plan.environment));
        if (!QFileInfo(nearestExistingPath(folder)).isDir()) {
            return fail(Failure::Input, error_code::badPath,
                        msg("%1 cannot be a folder.").with(nativePath(folder)),
                        msg("Correct that \"to\" in \"files\"."));
        }
        if (setup.bundled &&
            std::ranges::count(setup.bundledData, wanted.name(), &BundledData::set) == 0) {
            return fail(Failure::NoFit, error_code::notInBundle,
                        msg("The bundle lacks: %1").with(wanted.name()),
                        msg("Make the bundle again with these answers."));
        }
    }
    if (!setup.bundled) {
        TRY(listDataFiles(setup.answers()));
    }
    return {};
}

Result<std::vector<DataFile>> dataFilesOf(const Setup& setup, const std::stop_token& stop) {
    std::vector<BundledData> sources = setup.bundledData;
    if (!setup.bundled) {
        sources = TRY(readDataFiles(setup.answers(), stop));
    }
    std::vector<DataFile> files;
    for (const WantedFiles& wanted : setup.answers().files) {
        const QString folder = TRY(destinationOf(wanted, setup.plan.environment));
        for (const BundledData& data : sources) {
            if (data.set == wanted.name()) {
                files.push_back({folder + '/' + data.path, data.file});
            }
        }
    }
    return files;
}

} // namespace gpuready
