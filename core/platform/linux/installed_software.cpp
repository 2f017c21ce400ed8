#include "core/platform/installed_software.h"

#include "core/platform/folders.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {

QStringList pythonCandidates() {
    static const QRegularExpression interpreterName(R"(^python3(\.[0-9]+)?$)");
    QStringList candidates;
    QList<std::pair<QString, bool>> seen;
    for (const QString& folder : (qEnvironmentVariable("PATH") + ":/usr/bin").split(':')) {
        // Under WSL, /mnt holds Windows' PATH, with the Store's alias in it.
        if (!folder.startsWith('/') || folder.startsWith("/mnt/c/")) {
            continue;
        }
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({"python3*"}, QDir::Files | QDir::Executable)) {
            // A link in a user's venv must not hide the system's Python from a run for every user.
            const auto identity =
                std::pair(file.canonicalFilePath(), isSystemWideProgram(file.filePath()));
            if (file.fileName().contains(interpreterName) && !seen.contains(identity)) {
                seen.append(identity);
                candidates.append(file.filePath());
            }
        }
    }
    return candidates;
}

QStringList storePythons() {
    return {};
}

QStringList cudaToolkitCandidates() {
    QStringList folders{qEnvironmentVariable("CUDA_HOME"), qEnvironmentVariable("CUDA_PATH"),
                        "/opt/cuda"};
    for (const QFileInfo& folder : QDir("/usr/local").entryInfoList({"cuda*"}, QDir::Dirs)) {
        folders.append(folder.filePath());
    }
    return folders;
}

QStringList machineWideToolkitCandidates() {
    return {};
}

Version visualCppRuntime() {
    return {};
}

} // namespace gpuready
