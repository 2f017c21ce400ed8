#include "core/python/environment/python_path.h"

#include "core/base/files/files.h"
#include "core/model/answers/user_paths.h"

#include <QDir>

namespace gpuready {

QStringList foldersSearchedFirst(const PythonEnvironment& environment) {
    QStringList folders =
        qEnvironmentVariable("PYTHONPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (folders.isEmpty()) {
        return {};
    }
    if (const FileToWrite fix = pythonPathLastFile(environment);
        fileContents(fix.path) == fix.contents) {
        return {};
    }
    std::ranges::transform(folders, folders.begin(), absolutePath);
    folders.removeIf(
        [&](const QString& it) { return isSamePlace(it, environment.sitePackages()); });
    return folders;
}

QMap<QString, QString> modulesIn(const QString& folder) {
    const QStringList suffixes{"py", "pyd", "so"};
    QMap<QString, QString> modules;
    for (const QFileInfo& entry : entriesIn(folder)) {
        // A folder without __init__.py is imported only if nothing else has its name.
        if (entry.isDir() && QFileInfo::exists(entry.filePath() + "/__init__.py")) {
            modules[entry.fileName()] = entry.filePath();
        } else if (!entry.isDir() && suffixes.contains(entry.suffix())) {
            modules[entry.baseName()] = entry.filePath();
        }
    }
    return modules;
}

FileToWrite pythonPathLastFile(const PythonEnvironment& environment) {
    // Python runs a line that starts with "import". Lambdas there see only their own arguments.
    return {environment.sitePackages() + "/gpuready-path.pth",
            "# Written by GPU Ready: this environment's packages come before PYTHONPATH's.\n"
            "import os, sys; sys.path.sort(key=lambda it, own=sys.prefix + os.sep, last=list(map("
            "os.path.abspath, filter(None, os.environ.get(\"PYTHONPATH\", \"\").split(os.pathsep)"
            "))): it in last and not it.startswith(own))\n"};
}

} // namespace gpuready
