#include "core/repair/dlls/dll_files.h"

#include "core/repair/dlls/dll_facts.h"

#include <QDirIterator>

namespace gpuready {

QString dllNameOf(const QString& path) {
    return path.section('/', -1);
}

QString dllFolderOf(const QString& path) {
    return path.section('/', 0, -2);
}

const QHash<QString, QString>& DllFiles::listing(const QString& folder) {
    const auto [entry, isNew] = listings_.try_emplace(folder);
    // No name would mean the current folder, and so would "C:" without its slash.
    if (isNew && !folder.isEmpty()) {
        QDirIterator names(folder + '/',
                           QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
        while (names.hasNext()) {
            names.next();
            entry->second.insert(names.fileName().toLower(), names.fileName());
        }
    }
    return entry->second;
}

QString DllFiles::find(const QString& folder, const QString& name) {
    const QString spelled = listing(folder).value(name.toLower());
    const QString path = QDir::cleanPath(folder + '/' + spelled);
    return !spelled.isEmpty() && QFileInfo(path).isFile() ? path : QString();
}

QStringList DllFiles::copies(const QStringList& folders, const QString& name) {
    QStringList paths;
    for (const QString& folder : folders) {
        if (const QString path = find(folder, name); !path.isEmpty()) {
            paths.append(path);
        }
    }
    return paths;
}

QStringList DllFiles::entriesMatching(const QString& folder, const QString& pattern) {
    if (pattern == "..") {
        return {dllFolderOf(folder)};
    }
    const DllNames wanted{{pattern}};
    QStringList paths;
    for (const QString& name : listing(folder)) {
        if (wanted.has(name)) {
            paths.append(folder + '/' + name);
        }
    }
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

QStringList DllFiles::matching(const QString& folder, const QString& pattern) {
    QStringList paths{QDir::cleanPath(folder)};
    for (const QString& part : pattern.split('/', Qt::SkipEmptyParts)) {
        for (const QString& parent : std::exchange(paths, {})) {
            paths += entriesMatching(parent, part);
        }
    }
    return paths;
}

const DllFiles::Contents& DllFiles::contents(const QString& path) {
    const auto [entry, isNew] = contents_.try_emplace(path);
    if (isNew) {
        if (auto tables = readPeModule(path)) {
            entry->second = {true, *std::move(tables)};
        } else {
            entry->second.isReadable = QFile(path).open(QIODevice::ReadOnly);
        }
    }
    return entry->second;
}

} // namespace gpuready
