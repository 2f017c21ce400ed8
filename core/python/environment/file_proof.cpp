#include "core/python/environment/file_proof.h"

#include "core/platform/system.h"
#include "core/python/conda/conda.h"

#include <QDir>

namespace gpuready {
namespace {

/// For the records themselves, and for bytecode, which Python writes again.
constexpr const char* anyContents = "*";
constexpr const char* anyLink = "link";

QString keyOfPath(const QString& path) {
    return hostOs == OsFamily::Windows ? path.toLower() : path;
}

} // namespace

bool isBytecode(const QFileInfo& file) {
    return file.path().endsWith("/__pycache__") && file.fileName().contains(".pyc");
}

void FileProof::addPackage(const QString& metadata) {
    for (const RecordedFile& file : recordedFiles(metadata)) {
        const bool needsNoHash = file.path.startsWith(metadata + '/') || file.path.endsWith(".pyc");
        add(file.path, file.sha256.isEmpty() && needsNoHash ? anyContents : file.sha256);
    }
}

void FileProof::addPackages(const QStringList& metadataFolders) {
    for (const QString& metadata : metadataFolders) {
        addPackage(metadata);
    }
}

void FileProof::addCondaPackages(const PythonEnvironment& environment) {
    for (const char* bookkeeping : {"conda-meta/history", ".nonadmin", "etc/aau_token"}) {
        if (const QString path = environment.folder + '/' + bookkeeping; QFileInfo::exists(path)) {
            add(path, anyContents);
        }
    }
    for (const QFileInfo& record : condaRecords(environment)) {
        add(record.filePath(), anyContents);
        for (const RecordedFile& file : filesInCondaRecord(record, environment)) {
            add(file.path, file.path.endsWith(".pyc") ? anyContents : file.sha256);
            add(file.path, anyLink);
        }
    }
}

void FileProof::addOwnFiles(const OwnFiles& own) {
    for (auto it = own.contentsIds.cbegin(); it != own.contentsIds.cend(); ++it) {
        const QString path = own.folder + '/' + it.key();
        if (it.value() == "folder") {
            addFolder(path);
        } else {
            add(path, path.endsWith(".pyc") ? anyContents : it.value());
        }
    }
}

bool FileProof::lists(const QString& path) const {
    return contentsIds_.contains(keyOfPath(path));
}

bool FileProof::listsFolder(const QString& path) const {
    return folders_.contains(keyOfPath(path));
}

bool FileProof::covers(const QFileInfo& file) const {
    if (isBytecode(file) &&
        lists(file.path().section('/', 0, -2) + '/' + file.baseName() + ".py")) {
        return true;
    }
    const QStringList ids = contentsIds_.value(keyOfPath(file.filePath()));
    if (ids.isEmpty()) {
        return false;
    }
    if (ids.contains(anyContents) || (ids.contains(anyLink) && isLink(file))) {
        return true;
    }
    const QString id = contentsIdOf(file);
    return !id.isEmpty() && ids.contains(id);
}

void FileProof::add(const QString& path, const QString& contentsId) {
    contentsIds_[keyOfPath(path)].append(contentsId);
    addFolder(path.left(path.lastIndexOf('/')));
}

void FileProof::addFolder(QString path) {
    while (path.contains('/') && !listsFolder(path)) {
        folders_.insert(keyOfPath(path));
        path.truncate(path.lastIndexOf('/'));
    }
}

} // namespace gpuready
