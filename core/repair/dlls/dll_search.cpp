#include "core/repair/dlls/dll_search.h"

#include "core/base/files/files.h"

#include <QDir>

#include <algorithm>

namespace gpuready {

DllSearch::DllSearch(const DllSetting& setting, const FrameworkDlls& framework, DllFiles& files)
    : setting_(setting), files_(files) {
    QStringList conda;
    if (setting.isConda) {
        conda = existing(dllFacts().condaFolders);
    }
    // Windows promises no order among added folders. conda relies on the last coming first.
    added_ = existing(framework.addedFolders);
    if (setting.python >= Version::of({3, 8})) {
        added_ += QStringList(setting.pinnedFolders.rbegin(), setting.pinnedFolders.rend());
    }
    added_ += conda;
    // Activation puts conda's folders on PATH, so an environment is not broken for lack of them.
    path_ = existing(framework.firstOnPath) + setting.pinnedFolders + setting.path + conda;
}

QStringList DllSearch::restrictedOrder(const QString& ownFolder) const {
    return QStringList{ownFolder, setting_.pythonFolder} + added_ +
           setting_.systemFolders.mid(0, 1);
}

QStringList DllSearch::order(DllCall call, const QString& ownFolder, bool thenPath) const {
    const QStringList systemAndPath = setting_.systemFolders + path_;
    const bool pythonRestricts = setting_.python >= Version::of({3, 8});
    if (call == DllCall::Plain || (call == DllCall::Ctypes && !pythonRestricts)) {
        return QStringList{setting_.pythonFolder} + systemAndPath;
    }
    if (call == DllCall::Extension && !pythonRestricts) {
        return QStringList{ownFolder} + systemAndPath;
    }
    // Many of conda's builds of 3.8 and 3.9 still search PATH.
    const bool condaUsesPath = setting_.isConda && setting_.python < Version::of({3, 10});
    QStringList folders = restrictedOrder(ownFolder);
    if (thenPath || condaUsesPath) {
        folders += systemAndPath;
    }
    return folders;
}

QStringList DllSearch::everywhere() const {
    // The environment's own copies are the best to pin: no other program replaces them.
    return setting_.pinnedFolders + existing(dllFacts().spareFolders) + added_ +
           order(DllCall::Plain);
}

QStringList DllSearch::preloaded() const {
    const QStringList beforePath{setting_.pythonFolder, setting_.systemFolders.value(0),
                                 setting_.systemFolders.value(2)};
    QStringList paths;
    for (const QString& folder : setting_.pinnedFolders) {
        paths += files_.matching(folder, "*.dll");
    }
    paths.removeIf([&](const QString& path) {
        return !dllFacts().pinningPreloads.has(dllNameOf(path)) ||
               files_.copies(beforePath, dllNameOf(path)).isEmpty();
    });
    return paths;
}

QString DllSearch::expanded(const QString& pattern) const {
    const QMap<QString, QString> folders{{"{site}", setting_.sitePackages},
                                         {"{environment}", setting_.environmentFolder},
                                         {"{base}", setting_.pythonFolder},
                                         {"{system}", setting_.systemFolders.value(0)}};
    QStringList parts =
        QString(pattern)
            .replace("{python}", QString(setting_.python.first(2).text()).remove('.'))
            .split('/');
    parts.first() = folders.value(parts.first(), parts.first());
    return parts.join('/');
}

QStringList DllSearch::existing(const QStringList& patterns) const {
    QStringList paths;
    for (const QString& pattern : patterns) {
        paths += files_.matching(expanded(pattern.section('/', 0, 0)),
                                 expanded(pattern.section('/', 1)));
    }
    return paths;
}

bool DllSearch::isInSystemFolder(const QString& path) const {
    return std::ranges::any_of(setting_.systemFolders, [&](const QString& folder) {
        return QDir::cleanPath(folder).compare(dllFolderOf(path), Qt::CaseInsensitive) == 0;
    });
}

bool DllSearch::isInEnvironment(const QString& path) const {
    const auto isBelow = [&](const QString& folder) {
        return !folder.isEmpty() &&
               path.startsWith(QDir::cleanPath(folder) + '/', Qt::CaseInsensitive);
    };
    return isBelow(setting_.environmentFolder) || isBelow(setting_.sitePackages);
}

QString DllSearch::shownName(const QString& path) const {
    const QString site = QDir::cleanPath(setting_.sitePackages) + '/';
    return path.startsWith(site) ? nativePath(path.mid(site.size())) : dllNameOf(path);
}

} // namespace gpuready
