#include "core/system/nvidia/search_path.h"

#include "core/base/files/files.h"
#include "core/base/text/percent_variables.h"
#include "core/platform/registry_values.h"
#include "core/platform/system.h"

#include <QDir>
#include <QFileInfo>
#include <QProcessEnvironment>

#include <algorithm>

namespace gpuready {
namespace {

QString plainFolder(const QString& entry) {
    return QDir::cleanPath(entry.trimmed().remove('"').replace('\\', '/'));
}

QString storedText(const char* key, const QString& name) {
    return readRegistryValue(key, name).value_or(RegistryValue()).text();
}

/// The registry comes first: this process's own variables date from its start.
QString currentValueOf(const QString& variable) {
    for (const char* key : {userVariablesKey, machineVariablesKey}) {
        if (QString value = storedText(key, variable); !value.isEmpty()) {
            return value;
        }
    }
    return QProcessEnvironment::systemEnvironment().value(variable);
}

} // namespace

bool isSameFolder(const QString& one, const QString& other) {
    return plainFolder(one).compare(plainFolder(other), Qt::CaseInsensitive) == 0;
}

QStringList pathFoldersOf(const QString& toolkit) {
    QStringList folders;
    for (const char* part : {"/bin", "/bin/x64", "/libnvvp"}) {
        if (QFileInfo(toolkit + part).isDir()) {
            folders.append(QString(toolkit + part).replace('/', '\\'));
        }
    }
    return folders;
}

QString withFoldersFirst(const QString& path, const QStringList& folders) {
    QStringList others = path.isEmpty() ? QStringList() : path.split(';');
    others.removeIf([&](const QString& entry) {
        return std::ranges::any_of(folders,
                                   [&](const QString& it) { return isSameFolder(it, entry); });
    });
    return (folders + others).join(';');
}

Result<> setOnSearchPath(const char* key, const QString& variable, const QString& folder,
                         bool isOn) {
    const RegistryValue old =
        readRegistryValue(key, variable)
            .value_or(RegistryValue::ofText({}, RegistryValue::expandingText));
    QStringList entries = old.text().isEmpty() ? QStringList() : old.text().split(';');
    const bool wasOn =
        entries.removeIf([&](const QString& it) { return isSameFolder(it, folder); }) > 0;
    // A folder with a semicolon in its name would count as two.
    if (wasOn == isOn || !old.isText() || folder.contains(';')) {
        return {};
    }
    if (isOn) {
        entries.append(nativePath(folder));
    }
    TRY(writeRegistryValue(
        key, variable,
        entries.isEmpty() ? std::nullopt
                          : std::optional(RegistryValue::ofText(entries.join(';'), old.type))));
    broadcastVariablesChanged();
    return {};
}

QStringList foldersOnPath() {
    const QString path =
        storedText(machineVariablesKey, "Path") + ';' + storedText(userVariablesKey, "Path");
    QStringList folders =
        withVariablesExpanded(path, currentValueOf).split(';', Qt::SkipEmptyParts);
    std::ranges::transform(folders, folders.begin(), plainFolder);
    return folders;
}

bool leadsPath(const QString& toolkit) {
    const QString path = storedText(machineVariablesKey, "Path");
    return withFoldersFirst(path, pathFoldersOf(toolkit)) == path &&
           isSameFolder(storedText(machineVariablesKey, "CUDA_PATH"), toolkit);
}

QString activeToolkitFolder(const Machine& machine) {
    const QStringList path =
        hostOs == OsFamily::Windows ? foldersOnPath() : qEnvironmentVariable("PATH").split(':');
    for (const QString& folder : path) {
        for (const CudaToolkit& toolkit : machine.toolkits) {
            if (isSameFolder(QFileInfo(folder).canonicalFilePath(), toolkit.folder + "/bin")) {
                return toolkit.folder;
            }
        }
    }
    return {};
}

} // namespace gpuready
