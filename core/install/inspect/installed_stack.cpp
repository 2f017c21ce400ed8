#include "core/install/inspect/installed_stack.h"

#include "core/base/files/files.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/prepare/refusals.h"
#include "core/model/answers/user_paths.h"

#include <QDir>

#include <ranges>

namespace gpuready {
namespace {

Result<InstalledStack> stackAsRecorded(const RecordedFramework& recorded,
                                       const FileInspection& files, const Catalog& catalog) {
    InstalledStack found{.environment = files.environment,
                         .id = recorded.stack,
                         .frameworkTitle = recorded.stack,
                         .task = recorded.task};
    // For a stack from a --catalog file, only the receipt may know where the scripts are.
    if (const Stack* stack = catalog.findStack(recorded.stack)) {
        found.task.scripts = TRY(verifyScriptsOf(*stack, catalog));
        found.frameworkTitle = catalog.frameworkOf(*stack).title;
    }
    const InstalledFramework* installed = files.findFramework(recorded.stack);
    if (installed != nullptr && installed->stack != recorded.stack) {
        found.libraryAddedLater = installed->stack;
    }
    return found;
}

} // namespace

Failed lostItsPython(const PythonEnvironment& environment, std::vector<Message> details) {
    return fail(
        Failure::Input, error_code::badPython,
        msg("The Python of the environment in %1 is missing.").with(nativePath(environment.folder)),
        msg("Fix it with \"gpuready repair\"."), std::move(details));
}

Failed noFrameworkIn(const PythonEnvironment& environment, const Catalog& catalog) {
    return fail(Failure::Verification, error_code::noFramework,
                msg("%1 has none of these: %2.")
                    .with(nativePath(environment.folder), catalog.stackIds().join(", ")),
                msg("Set one up with \"gpuready install\"."));
}

Result<PythonEnvironment> findEnvironment(const QString& nameOrPath, const Home& home) {
    const QString path = TRY(localPath(anchoredPath(nameOrPath, QDir::currentPath())));
    // A venv's link to a Python that is gone is no file.
    if (const QFileInfo file(path); file.isFile() || (file.isSymbolicLink() && !file.exists())) {
        if (auto environment = PythonEnvironment::ofInterpreter(path);
            environment.kind != PythonEnvironment::Kind::Plain ||
            file.fileName().startsWith("python", Qt::CaseInsensitive)) {
            return environment;
        }
    }
    for (const QString& folder : QStringList(path) + foldersNamed(nameOrPath, home)) {
        if (auto environment = PythonEnvironment::at(folder);
            environment.kind != PythonEnvironment::Kind::None) {
            return environment;
        }
    }
    return fail(
        Failure::Input, error_code::noEnvironment,
        msg("There is no Python environment in %1.").with(nativePath(path)),
        msg("Name its folder or its Python. \"gpuready doctor\" lists those that it finds."));
}

QString InstalledStack::file(const QString& name) const {
    for (const QString& script : std::views::reverse(task.scripts)) {
        if (QString path = QFileInfo(script).dir().filePath(name); QFileInfo::exists(path)) {
            return path;
        }
    }
    return {};
}

Result<std::vector<InstalledStack>> stacksIn(const FileInspection& files, const Catalog& catalog) {
    std::vector<InstalledStack> stacks;
    stacks.reserve(files.recorded.size());
    for (const RecordedFramework& recorded : files.recorded) {
        stacks.push_back(TRY(stackAsRecorded(recorded, files, catalog)));
    }
    for (const InstalledFramework& framework : files.frameworks) {
        if (files.findRecorded(framework.id) != nullptr) {
            continue;
        }
        InstalledStack found{.environment = files.environment,
                             .id = framework.stack,
                             .frameworkTitle = framework.title};
        found.task.scripts = TRY(verifyScriptsOf(*catalog.findStack(framework.stack), catalog));
        stacks.push_back(std::move(found));
    }
    if (stacks.empty()) {
        return noFrameworkIn(files.environment, catalog);
    }
    return stacks;
}

Result<InstalledStack> findInstalledStack(const Workspace& workspace, const QString& nameOrPath,
                                          const std::stop_token& stop) {
    const PythonEnvironment environment = TRY(findEnvironment(nameOrPath, workspace.home));
    const FileInspection files = inspectFiles(environment, workspace.catalog, workspace.machine.os);
    if (files.isForDeepLearning()) {
        const auto stacks = TRY(stacksIn(files, workspace.catalog));
        return stacks.front();
    }
    // Only the interpreter knows of packages outside its folder, such as the user's own.
    const Inspection inspection = TRY(inspectEnvironment(environment, workspace, stop));
    const auto stacks = TRY(stacksIn(inspection, workspace.catalog));
    return stacks.front();
}

Message cardUnusedWarning(const Machine& machine) {
    return msg("This environment does not use the %1. \"gpuready plan\" shows what would.")
        .with(machine.gpus.front().name);
}

} // namespace gpuready
