#include "core/python/environment/own_files.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/journal/changes.h"
#include "core/platform/sha256.h"

#include <QDir>

namespace gpuready {
namespace {

constexpr int ownFilesFormat = 1;

QMap<QString, QString> textsByPath(const JsonReader& rows, const char* key) {
    QMap<QString, QString> texts;
    for (const JsonReader& row : rows.items()) {
        texts[row["path"].text()] = row[key].text();
    }
    return texts;
}

Json rowsByPath(const QMap<QString, QString>& texts, const char* key) {
    Json rows = Json::array();
    for (auto it = texts.cbegin(); it != texts.cend(); ++it) {
        rows.push_back({{"path", it.key()}, {key, it.value()}});
    }
    return rows;
}

void addEntriesOf(const QString& folder, const QDir& root, QMap<QString, QString>& contentsIds) {
    for (const QFileInfo& entry : entriesIn(folder)) {
        contentsIds[root.relativeFilePath(entry.filePath())] = contentsIdOf(entry);
        if (entry.isDir() && !isLink(entry)) {
            addEntriesOf(entry.filePath(), root, contentsIds);
        }
    }
}

} // namespace

bool isLink(const QFileInfo& entry) {
    return entry.isSymbolicLink() || entry.isJunction();
}

QString contentsIdOf(const QFileInfo& entry) {
    if (isLink(entry)) {
        // The target's name, unlike its path, stays the same when the folder is moved.
        return "link to " + QFileInfo(entry.symLinkTarget()).fileName();
    }
    if (entry.isDir()) {
        return "folder";
    }
    return entry.isFile() ? sha256OfFile(entry.filePath()).value_or(QString()) : QString();
}

QFileInfoList entriesIn(const QString& folder, const QStringList& names) {
    return QDir(folder).entryInfoList(names, QDir::AllEntries | QDir::Hidden | QDir::System |
                                                 QDir::NoDotAndDotDot);
}

OwnFiles OwnFiles::in(const QString& folder) {
    OwnFiles own{folder};
    const Json json = parseJson(fileContents(own.recordPath()));
    const JsonReader fields(json);
    if (fields["format"].number() != ownFilesFormat) {
        return own;
    }
    own.contentsIds = textsByPath(fields["files"], "contents");
    own.settings = textsByPath(fields["settings"], "text");
    own.formerFolders = fields["former_folders"].texts();
    return own;
}

void OwnFiles::add(const QString& path) {
    if (const QString id = contentsIdOf(QFileInfo(path)); !id.isEmpty()) {
        contentsIds[QDir(folder).relativeFilePath(path)] = id;
    }
}

void OwnFiles::add(const FileToWrite& file) {
    contentsIds[QDir(folder).relativeFilePath(file.path)] = sha256Of(file.contents);
}

void OwnFiles::addTree(const QString& root) {
    addEntriesOf(root, root, contentsIds);
}

bool OwnFiles::has(const QString& path) const {
    return contentsIds.contains(QDir(folder).relativeFilePath(path));
}

bool OwnFiles::proves(const QString& path) const {
    const QString noted = contentsIds.value(QDir(folder).relativeFilePath(path));
    return !noted.isEmpty() && noted == contentsIdOf(QFileInfo(path));
}

FileToWrite OwnFiles::record() const {
    return {recordPath(), jsonDocument({{"format", ownFilesFormat},
                                        {"files", rowsByPath(contentsIds, "contents")},
                                        {"settings", rowsByPath(settings, "text")},
                                        {"former_folders", formerFolders}})};
}

Result<> OwnFiles::save() const {
    return writeFile(recordPath(), record().contents);
}

Result<QStringList> changeOwnFiles(Journal& journal, OwnFiles own,
                                   const std::vector<FileToWrite>& files) {
    QStringList copies;
    for (const FileToWrite& file : files) {
        if (QFileInfo::exists(file.path) && !own.proves(file.path) &&
            fileContents(file.path) != file.contents) {
            copies.append(freeNameBeside(file.path));
            TRY(copyContents(file.path, copies.last()));
        }
        own.add(file);
    }
    // The record comes first, so that a file is never there without it.
    TRY(changeFile(journal, own.recordPath(), own.record().contents));
    for (const FileToWrite& file : files) {
        TRY(changeFile(journal, file.path, file.contents));
    }
    return copies;
}

QString freeNameBeside(const QString& path) {
    QString name = path + ".kept";
    for (int number = 2; QFileInfo::exists(name) || isLink(QFileInfo(name)); ++number) {
        name = path + ".kept-" + QString::number(number);
    }
    return name;
}

} // namespace gpuready
