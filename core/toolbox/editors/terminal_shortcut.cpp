#include "core/platform/terminal_shortcut.h"
#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/run/run.h"
#include "core/journal/changes.h"
#include "core/platform/system.h"
#include "core/toolbox/editors/editors.h"
#include "core/toolbox/editors/environment_names.h"
#include "core/toolbox/editors/own_files.h"

#include <QDir>
#include <QStandardPaths>

namespace gpuready {

/// The script is in our home, which stays when GPU Ready is uninstalled. The environment's own
/// folder may be one that only an administrator can write in.
TerminalShortcut shortcutTo(const PythonEnvironment& environment, const Home& home) {
    using Kind = PythonEnvironment::Kind;
    const QMap<Kind, QString> variables{{Kind::Venv, "VIRTUAL_ENV"}, {Kind::Conda, "CONDA_PREFIX"}};
    return {.id = asciiNameOf(environment),
            .title = labelOf(environment) + " terminal (" + tagOf(environment) + ')',
            .label = labelOf(environment),
            .folder = environment.folder,
            .folderVariable = variables.value(environment.kind),
            .programFolders = environment.programFolders(),
            .scriptFolder = home.root + "/terminals",
            .menuFolder = QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation)};
}

Result<EditorSetUp> addTerminalShortcut(const Home& home, const PythonEnvironment& environment,
                                        bool overwrite) {
    const TerminalShortcut shortcut = shortcutTo(environment, home);
    EditorSetUp done{.file = shortcut.path(), .name = shortcut.title};
    const QByteArray contents = TRY(shortcut.contents());
    TRY(requireUnedited(home, done.file, contents, overwrite));
    TRY(requireUnedited(home, shortcut.scriptPath(), shortcut.script(), overwrite));
    const auto run = TRY(Run::start(home));
    const auto write = [&](Journal& journal) -> Result<> {
        TRY(createFolder(journal, shortcut.scriptFolder));
        TRY(changeFile(journal, shortcut.scriptPath(), shortcut.script()));
        TRY(createFolder(journal, QFileInfo(done.file).path()));
        return changeFile(journal, done.file, contents);
    };
    done.changed = TRY(run->adjust("editor terminal " + addressOf(environment), write)).changed;
    const Message where =
        hostOs == OsFamily::Windows
            ? msg("\"%1\" in the Start menu opens a terminal with this environment active.")
            : msg("\"%1\" among your applications opens a terminal with this environment active.");
    done.sentences = {where.with(shortcut.title)};
    return done;
}

Result<std::vector<Message>> removeTerminalShortcut(const Home& home,
                                                    const PythonEnvironment& environment) {
    const TerminalShortcut shortcut = shortcutTo(environment, home);
    std::vector<Message> removed;
    if (QFileInfo::exists(shortcut.path())) {
        TRY(removeIfUnedited(shortcut.path(), TRY(shortcut.contents())));
        removed.push_back(msg("Removed the shortcut \"%1\"").with(shortcut.title));
    }
    TRY(removeIfUnedited(shortcut.scriptPath(), shortcut.script()));
    QDir().rmdir(shortcut.scriptFolder);
    return removed;
}

} // namespace gpuready
