#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/run/run.h"
#include "core/journal/changes.h"
#include "core/platform/text_file.h"
#include "core/toolbox/editors/editors.h"
#include "core/toolbox/editors/settings_edit.h"

#include <QFileInfo>

namespace gpuready {

Result<EditorSetUp> setVsCodeInterpreter(const Home& home, const PythonEnvironment& environment,
                                         const QString& project) {
    if (!QFileInfo(project).isDir()) {
        return fail(Failure::Input, error_code::noProject,
                    msg("There is no folder %1.").with(nativePath(project)),
                    msg("Name the folder that you open in VS Code."));
    }
    const QString folder = project + "/.vscode";
    EditorSetUp done{.file = folder + "/settings.json"};
    // A file that cannot be read must not pass for an empty one.
    if (QFileInfo::exists(done.file)) {
        TRY(readTypedText(done.file));
    }
    const QByteArray settings =
        TRY(withSetting(fileContents(done.file), "python.defaultInterpreterPath",
                        nativePath(environment.interpreter), nativePath(done.file)));
    TRY(requireWritable(folder));
    const auto run = TRY(Run::start(home));
    const auto write = [&](Journal& journal) -> Result<> {
        TRY(createFolder(journal, folder));
        return changeFile(journal, done.file, settings);
    };
    done.changed = TRY(run->adjust("editor vscode " + addressOf(environment) + " --project " +
                                       nativePath(project),
                                   write))
                       .changed;
    done.sentences = {
        msg("%1 now names this environment's Python.").with(nativePath(done.file)),
        msg("Open that project in VS Code, with its Python extension. If you chose another Python "
            "there before, press Ctrl+Shift+P, run \"Python: Select Interpreter\" and choose %1")
            .with(nativePath(environment.interpreter))};
    if (settings.contains('\0')) {
        done.sentences.push_back(msg("That file is saved as UTF-16. If VS Code ignores its "
                                     "settings, save it as UTF-8."));
    }
    return done;
}

} // namespace gpuready
