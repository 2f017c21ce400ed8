#include "core/install/inspect/verify.h"

#include "core/base/files/files.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/resolve/resolve.h"
#include "core/model/answers/user_paths.h"
#include "core/python/environment/receipt.h"

#include <QDir>

namespace gpuready {
namespace {

Result<QString> stackInstalledIn(const PythonEnvironment& environment, const Catalog& catalog) {
    std::vector<Requirement> packages;
    for (const QString& name : environment.installedPackages().keys()) {
        packages.push_back({.name = name});
    }
    if (QString stack = stackNamedBy(packages, catalog); !stack.isEmpty()) {
        return stack;
    }
    return noFrameworkIn(environment, catalog);
}

} // namespace

Failed lostItsPython(const PythonEnvironment& environment, std::vector<Message> details) {
    return fail(
        Failure::Input, error_code::badPython,
        msg("The environment in %1 has lost its Python.").with(nativePath(environment.folder)),
        msg("Mend it with \"gpuready repair\"."), std::move(details));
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
    QString found;
    for (const QString& script : task.scripts) {
        const QString path = QFileInfo(script).dir().filePath(name);
        found = QFileInfo::exists(path) ? path : found;
    }
    return found;
}

Result<InstalledStack> findInstalledStack(const Workspace& workspace, const QString& nameOrPath) {
    const Catalog& catalog = workspace.catalog;
    InstalledStack found{.environment = TRY(findEnvironment(nameOrPath, workspace.home))};
    const auto receipt = readReceipt(found.environment);
    found.task = receipt ? receipt->task : VerificationTask();
    found.id = receipt ? receipt->stack : TRY(stackInstalledIn(found.environment, catalog));
    found.frameworkTitle = found.id;
    // For a stack from a --catalog file, the receipt remembers where the scripts were.
    if (const Stack* stack = catalog.findStack(found.id)) {
        found.task.scripts = TRY(verifyScriptsOf(*stack, catalog));
        found.frameworkTitle = catalog.frameworkOf(*stack).title;
    }
    return found;
}

Message cardUnusedWarning(const Machine& machine) {
    return msg("This environment does not use the %1. \"gpuready plan\" shows what would.")
        .with(machine.gpus.front().name);
}

} // namespace gpuready
