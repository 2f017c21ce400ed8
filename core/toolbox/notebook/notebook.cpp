#include "core/toolbox/notebook/notebook.h"

#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/desktop.h"
#include "core/platform/private_file.h"
#include "core/platform/system.h"
#include "core/toolbox/environments/adding_steps.h"
#include "core/toolbox/environments/work_folder.h"
#include "core/toolbox/measure/stack_files.h"
#include "core/toolbox/notebook/first_notebook.h"

#include <QDir>

namespace gpuready {
namespace {

constexpr const char* firstNotebookName = "first_notebook.ipynb";

std::vector<Requirement> lackingForNotebooks(const Inspection& inspection) {
    std::vector<Requirement> lines;
    for (const char* package : {"jupyterlab", "ipykernel"}) {
        if (lacksPackage(inspection, package)) {
            lines.push_back({.name = package});
        }
    }
    return lines;
}

Result<PythonEnvironment> installJupyterLab(const std::vector<Requirement>& lines,
                                            const Inspection& inspection,
                                            const Workspace& workspace, const Answers& given,
                                            const Supervision& supervision) {
    const QString address = addressOf(inspection.environment);
    if (!takesAddedPackages(inspection)) {
        return fail(Failure::Input, error_code::notOursToChange,
                    msg("%1 does not have JupyterLab.").with(address),
                    msg("GPU Ready does not change this Python. Install jupyterlab as you "
                        "installed its other packages, or set up a new environment."));
    }
    const QString folder = folderForAddedPackages(inspection.environment, workspace.home);
    TRY(requireWritable(folder));
    const auto run =
        TRY(Run::start(workspace.home, supervision, {.from = given.from, .mayPrompt = false}));
    const std::vector<Step> steps = TRY(stepsToAdd(lines, inspection, workspace, given, *run));
    TRY(run->adjust("notebook " + address, steps));
    return folder == inspection.environment.folder ? inspection.environment
                                                   : PythonEnvironment::at(folder);
}

/// A folder that has notebooks gets none, so that one which the user has deleted stays away.
Result<> offerFirstNotebook(const QString& folder, const Inspection& inspection,
                            const Catalog& catalog) {
    if (!QDir(folder).entryList({"*.ipynb"}, QDir::AllEntries | QDir::System).isEmpty()) {
        return {};
    }
    return writeFile(folder + '/' + firstNotebookName,
                     firstNotebook(stackOfScriptsIn(inspection, catalog)));
}

bool showInBrowser(const OpenedNotebook& opened) {
    if (hostOs == OsFamily::Windows) {
        return openInBrowser(opened.address());
    }
    // On Linux every user can read the browser's command line, so the token goes by way of a file.
    const QString page = opened.server.record + ".html";
    const QByteArray refresh =
        R"(<meta http-equiv="refresh" content="0;url=)" + opened.address().toEncoded() + "\">\n";
    return writePrivateFile(page, refresh) && openInBrowser(QUrl::fromLocalFile(page));
}

} // namespace

Message OpenedNotebook::sentence() const {
    const Message where =
        isInBrowser
            ? msg("JupyterLab is running in %1. If your browser has not opened, use this address.")
            : msg("JupyterLab is running in %1. Open this address in your browser.");
    return where.with(nativePath(server.folder));
}

Result<OpenedNotebook> openNotebook(const PythonEnvironment& asked, const Workspace& workspace,
                                    const NotebookOptions& options,
                                    const Supervision& supervision) {
    const Home& home = workspace.home;
    if (!options.folder.isEmpty() && !QFileInfo(options.folder).isDir()) {
        return fail(Failure::Input, error_code::noProject,
                    msg("There is no folder %1.").with(nativePath(options.folder)),
                    msg("Name the folder that has your notebooks."));
    }
    const Inspection inspection =
        TRY(inspectEnvironment(withOwnLayer(asked, home), workspace, supervision.stop));
    if (!inspection.python) {
        return lostItsPython(inspection.environment, inspection.whyNoPython);
    }
    const QString folder = options.folder.isEmpty() ? workFolderOf(asked) : options.folder;
    TRY(requireWritable(folder));

    OpenedNotebook opened{.environment = inspection.environment};
    if (const auto lines = lackingForNotebooks(inspection); !lines.empty()) {
        opened.environment =
            TRY(installJupyterLab(lines, inspection, workspace, options.given, supervision));
        opened.installed = true;
    }
    TRY(makeFolder(folder));
    TRY(offerFirstNotebook(folder, inspection, workspace.catalog));
    if (QFileInfo::exists(folder + '/' + firstNotebookName)) {
        opened.file = firstNotebookName;
    }

    const std::vector<NotebookServer> running = notebookServersOf(opened.environment, home);
    const auto same = std::ranges::find_if(
        running, [&](const NotebookServer& it) { return isSamePlace(it.folder, folder); });
    if (same == running.end()) {
        supervision.report(Activity{msg("Starting JupyterLab")});
        opened.server =
            TRY(startNotebookServer(opened.environment, folder, home, supervision.stop));
    } else {
        opened.server = *same;
    }
    opened.isInBrowser = options.opensBrowser && showInBrowser(opened);
    return opened;
}

Result<qsizetype> closeNotebooks(const PythonEnvironment& asked, const Home& home) {
    const qsizetype ofLayer = TRY(stopNotebookServers(withOwnLayer(asked, home), home));
    return ofLayer + TRY(stopNotebookServers(asked, home));
}

} // namespace gpuready
