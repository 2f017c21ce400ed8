#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/run/run.h"
#include "core/journal/changes.h"
#include "core/platform/system.h"
#include "core/toolbox/editors/editors.h"
#include "core/toolbox/editors/environment_names.h"
#include "core/toolbox/editors/own_files.h"
#include "core/toolbox/environments/adding_steps.h"

#include <QDir>
#include <QStandardPaths>

namespace gpuready {
namespace {

/// Where every Jupyter of this user looks, as jupyter_core works it out.
QString jupyterDataFolder() {
    if (const QString chosen = qEnvironmentVariable("JUPYTER_DATA_DIR"); !chosen.isEmpty()) {
        return absolutePath(chosen);
    }
    if (hostOs == OsFamily::Linux) {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/jupyter";
    }
    const QString roaming = qEnvironmentVariable("APPDATA");
    return roaming.isEmpty() ? QDir::homePath() + "/.jupyter/data"
                             : absolutePath(roaming) + "/jupyter";
}

QString kernelFile(const PythonEnvironment& environment,
                   const QString& dataFolder = jupyterDataFolder()) {
    return dataFolder + "/kernels/" + asciiNameOf(environment) + "/kernel.json";
}

QString kernelTitle(const PythonEnvironment& environment) {
    return labelOf(environment) + " (GPU Ready)";
}

/// With PATH, so that "!pip install" and "!yolo" in a cell are the environment's own. Jupyter
/// reads each variable as a template, in which "$$" is a dollar sign.
QByteArray kernelSpec(const PythonEnvironment& environment) {
    const QChar separator = QDir::listSeparator();
    const QString folders = nativePath(environment.programFolders().join(separator));
    const QStringList command{nativePath(environment.interpreter), "-m", "ipykernel_launcher", "-f",
                              "{connection_file}"};
    return jsonDocument(
        {{"argv", command},
         {"display_name", kernelTitle(environment)},
         {"language", "python"},
         {"env", {{"PATH", QString(QString(folders).replace('$', "$$") + separator + "${PATH}")}}},
         {"metadata", {{"debugger", true}}}},
        true);
}

Result<> requireInstallableKernel(const Inspection& inspection, bool mayInstall, const Home& home) {
    const Message lacks = msg("%1 does not have ipykernel, the package that Jupyter needs.")
                              .with(addressOf(inspection.environment));
    if (!takesAddedPackages(inspection)) {
        return fail(Failure::Input, error_code::notOursToChange, lacks,
                    msg("GPU Ready does not change this Python. Install ipykernel as you installed "
                        "its other packages, then run this again."));
    }
    if (!mayInstall) {
        return fail(Failure::Input, error_code::ipykernelMissing, lacks,
                    msg("Add --yes to go ahead."));
    }
    return requireWritable(folderForAddedPackages(inspection.environment, home));
}

} // namespace

Result<EditorSetUp> addJupyterKernel(const Workspace& workspace, const PythonEnvironment& asked,
                                     const KernelOptions& options, const Supervision& supervision) {
    const Inspection inspection =
        TRY(inspectEnvironment(withOwnLayer(asked, workspace.home), workspace, supervision.stop));
    PythonEnvironment environment = inspection.environment;
    if (!inspection.python) {
        return fail(Failure::Input, error_code::pythonDoesNotRun,
                    msg("The Python of %1 does not run.").with(addressOf(environment)),
                    msg("\"gpuready repair\" can fix that."), inspection.whyNoPython);
    }
    const bool installs = lacksPackage(inspection, "ipykernel");
    if (installs) {
        TRY(requireInstallableKernel(inspection, options.mayInstall, workspace.home));
        environment = PythonEnvironment::at(folderForAddedPackages(environment, workspace.home));
    }
    EditorSetUp done{.file = kernelFile(environment), .name = asciiNameOf(environment)};
    const QString folder = QFileInfo(done.file).path();
    TRY(requireUnedited(workspace.home, done.file, kernelSpec(environment), options.overwrite));
    TRY(requireWritable(folder));
    const auto run = TRY(
        Run::start(workspace.home, supervision, {.from = options.given.from, .mayPrompt = false}));
    const auto write = [&](Journal& journal) -> Result<> {
        if (installs) {
            const std::vector<Step> steps = TRY(
                stepsToAdd({{.name = "ipykernel"}}, inspection, workspace, options.given, *run));
            TRY(run->take(steps, environment.folder, journal));
        }
        TRY(createFolder(journal, folder));
        return changeFile(journal, done.file, kernelSpec(environment));
    };
    done.changed = TRY(run->adjust("editor jupyter " + addressOf(environment), write)).changed;
    done.sentences = {msg("In Jupyter, or in a notebook in VS Code, choose the kernel \"%1\".")
                          .with(kernelTitle(environment))};
    return done;
}

Result<std::vector<Message>> removeJupyterKernel(const PythonEnvironment& environment) {
    const QString file = kernelFile(environment);
    if (!TRY(removeIfUnedited(file, kernelSpec(environment)))) {
        return std::vector<Message>();
    }
    QDir().rmdir(QFileInfo(file).path());
    return std::vector{msg("Removed the Jupyter kernel \"%1\"").with(kernelTitle(environment))};
}

FileToWrite kernelIn(const QString& dataFolder, const PythonEnvironment& environment) {
    return {kernelFile(environment, dataFolder), kernelSpec(environment)};
}

} // namespace gpuready
