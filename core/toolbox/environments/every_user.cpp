#include "core/toolbox/environments/every_user.h"

#include "core/base/files/files.h"
#include "core/install/inspect/published.h"
#include "core/install/run/homes.h"
#include "core/platform/elevation.h"
#include "core/platform/folders.h"
#include "core/platform/registry_values.h"
#include "core/platform/sha256.h"
#include "core/platform/system.h"
#include "core/system/nvidia/search_path.h"
#include "core/toolbox/editors/editors.h"
#include "core/toolbox/editors/environment_names.h"

#include <QDir>
#include <QFile>

namespace gpuready {
namespace {

/// With GPUREADY_HOME, the rest of the PC is left as it is.
bool isMachinesHome() {
    return usualHome().root == machineHomeFolder();
}

/// On Windows, Jupyter does not trust ProgramData, where any user can make a folder.
QString sharedJupyterFolder() {
    return hostOs == OsFamily::Linux && isMachinesHome() ? "/usr/local/share/jupyter"
                                                         : usualHome().root + "/share/jupyter";
}

Result<> setOnJupyterPath(bool isWanted) {
    if (hostOs != OsFamily::Windows || !isMachinesHome()) {
        return {};
    }
    return setOnSearchPath(machineVariablesKey, "JUPYTER_PATH", sharedJupyterFolder(), isWanted);
}

Result<std::vector<FileToWrite>> waysInto(const PythonEnvironment& environment, const Home& home) {
    TerminalShortcut shortcut = shortcutTo(environment, home);
    shortcut.menuFolder =
        isMachinesHome() ? everyUsersMenuFolder() : usualHome().root + "/share/applications";
    const QByteArray entry = TRY(shortcut.contents());
    std::vector<FileToWrite> files{{shortcut.scriptPath(), shortcut.script()},
                                   {shortcut.path(), entry}};
    if (environment.metadataFolders().contains("ipykernel")) {
        files.push_back(kernelIn(sharedJupyterFolder(), environment));
    }
    return files;
}

void removeUneditedFiles(const QMap<QString, QString>& files) {
    for (auto file = files.cbegin(); file != files.cend(); ++file) {
        if (sha256Of(fileContents(file.key())) == file.value() && QFile::remove(file.key()) &&
            file.key().endsWith("/kernel.json")) {
            QDir().rmdir(QFileInfo(file.key()).path());
        }
    }
}

bool anyHasKernel() {
    return std::ranges::any_of(publishedEnvironments(), [](const PublishedEnvironment& it) {
        return !it.files.keys().filter("/kernel.json").isEmpty();
    });
}

} // namespace

Result<> offerToEveryUser(const PythonEnvironment& environment, const Answers& answers,
                          const Home& home) {
    const auto earlier = findPublished(environment.folder);
    PublishedEnvironment published{answers.name.isEmpty() ? labelOf(environment) : answers.name,
                                   environment.folder,
                                   answers.indexUrl,
                                   answers.mirror,
                                   answers.bundle,
                                   earlier.value_or(PublishedEnvironment()).files};
    // First, since the menu entry and the kernel take their name from it.
    TRY(writePublished(published));
    QMap<QString, QString> outdated = std::exchange(published.files, {});
    for (const FileToWrite& file : TRY(waysInto(environment, home))) {
        const QByteArray present = fileContents(file.path);
        const bool isOurs =
            !QFileInfo::exists(file.path) || sha256Of(present) == outdated.value(file.path);
        if (isOurs && present != file.contents) {
            TRY(writeFile(file.path, file.contents));
        }
        published.files[file.path] = sha256Of(file.contents);
        outdated.remove(file.path);
    }
    removeUneditedFiles(outdated);
    TRY(writePublished(published));
    return setOnJupyterPath(anyHasKernel());
}

void withdrawRemovedEnvironments() {
    if (!isElevated()) {
        return;
    }
    for (const PublishedEnvironment& published : publishedEnvironments()) {
        if (PythonEnvironment::at(published.folder).kind == PythonEnvironment::Kind::None) {
            removeUneditedFiles(published.files);
            removePublished(published.folder);
        }
    }
    std::ignore = setOnJupyterPath(anyHasKernel());
}

} // namespace gpuready
