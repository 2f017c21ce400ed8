#include "core/install/prepare/gather_request.h"

#include "core/base/files/files.h"
#include "core/base/text/nearest.h"
#include "core/install/plan/lock_answers.h"
#include "core/install/plan/wanted.h"
#include "core/install/prepare/default_folder.h"
#include "core/install/prepare/fit_lines.h"
#include "core/install/prepare/installed_build.h"
#include "core/install/prepare/open_project.h"
#include "core/install/prepare/project_date.h"
#include "core/install/prepare/project_indexes.h"
#include "core/install/prepare/usable_folder.h"
#include "core/model/answers/user_paths.h"
#include "core/model/machine/find_pythons.h"
#include "core/model/project/project.h"
#include "core/python/conda/conda_environment.h"
#include "core/python/environment/receipt.h"

#include <QSet>

namespace gpuready {
namespace {

Result<> requireKnownMirror(const QString& mirror, const Catalog& catalog) {
    QStringList known{"auto"};
    for (const Mirror& each : catalog.mirrors) {
        known.append(each.id);
    }
    if (mirror.isEmpty() || known.contains(mirror)) {
        return {};
    }
    return fail(Failure::Input, error_code::unknownMirror,
                msg("There is no mirror named \"%1\".").with(mirror),
                msg("The nearest is \"%1\". The mirrors are: %2.")
                    .with(nearestWord(mirror, known), known.join(", ")));
}

Result<> addBundlesAnswers(Request& request, const BundledEnvironment& bundle) {
    Answers& answers = request.answers;
    if (answers.namesNothing()) {
        const Answers own = TRY(answersFromJson(bundle.answers));
        answers.stack = own.stack;
        answers.stackVersion = own.stackVersion;
        answers.packages = own.packages;
        answers.nearestVersion = own.nearestVersion;
    }
    return {};
}

/// A project is no request for the default stack if it is written for a framework that we lack.
Result<> requireKnownFramework(Request& request, const Catalog& catalog) {
    const Answers& answers = request.answers;
    if (!answers.stack.isEmpty() || !stackNamedBy(answers.packages, catalog).isEmpty()) {
        return {};
    }
    for (const OtherFramework& other : catalog.packages.otherFrameworks) {
        if (std::ranges::any_of(answers.packages, [&](const Requirement& it) {
                return other.packages.contains(it.name);
            })) {
            return fail(Failure::NoFit, error_code::unknownFramework,
                        msg("This project is written for %1, which GPU Ready cannot set up yet.")
                            .with(other.title),
                        msg("Follow its own instructions. To install its packages beside another "
                            "framework anyway, name that one with --stack."));
        }
    }
    if (const Stack* usual = catalog.findStack(catalog.defaultStack)) {
        request.warnings.push_back(
            msg("The project names no framework, so %1 is used.").with(usual->title));
    }
    return {};
}

Result<> addProject(Request& request, const Workspace& workspace, const std::stop_token& stop) {
    Answers& answers = request.answers;
    if (!answers.project.isEmpty() && !answers.requirementsFile.isEmpty()) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("Both a project and a requirements file are named."),
                    msg("Leave one of them out. Further packages can be given with --packages."));
    }
    const QString path = TRY(localPath(answers.projectPath()));
    Project& project = request.project;
    project = fittedTo(TRY(openProject(path, workspace.home, stop)), workspace.machine.os,
                       workspace.catalog);
    TRY(settleAddresses(project.requirements, project.leftOut, workspace.machine.os,
                        workspace.catalog));
    // Answers that were saved for a restart have its lines already.
    QSet<QString> present;
    for (const Requirement& line : answers.packages) {
        present.insert(line.text());
    }
    std::ranges::copy_if(project.requirements, std::back_inserter(answers.packages),
                         [&](const Requirement& it) { return !present.contains(it.text()); });
    addNew(request.warnings, project.warnings);
    noteProjectIndexes(request, workspace.catalog);
    return requireKnownFramework(request, workspace.catalog);
}

Result<> addExport(Request& request, const Workspace& workspace) {
    const LockFile lock = TRY(readLockFile(TRY(localPath(request.answers.lockFile))));
    request.answers = TRY(withLock(request.answers, lock, workspace.machine.os, workspace.catalog));
    std::ranges::transform(lock.notLocked, std::back_inserter(request.warnings),
                           &UnpinnedPackage::sentence);
    return {};
}

/// An environment keeps the Python that it was made with.
Result<> keepEnvironmentsPython(Request& request, const std::stop_token& stop) {
    Answers& answers = request.answers;
    const auto environment = PythonEnvironment::at(answers.dir);
    const Version has = environment.pythonVersion();
    // "venv" is the default, so it is no request to turn a conda environment of ours into one.
    if (environment.ours && environment.kind == PythonEnvironment::Kind::Conda &&
        answers.environment == Answers::Environment::Venv) {
        answers.environment = Answers::Environment::Conda;
    }
    if (has.isEmpty() || condaIsUnfinished(environment) ||
        (!environment.ours && answers.environment != Answers::Environment::Existing)) {
        return {};
    }
    const Version asked =
        answers.interpreter.isEmpty() ? answers.python : request.pythons.back().version;
    if (!asked.isEmpty() && !asked.startsWith(has)) {
        return fail(Failure::Input, error_code::folderHasOtherPython,
                    msg("The environment in %1 has Python %2, not %3.")
                        .with(nativePath(answers.dir), has, asked),
                    msg("Choose a new folder with --dir, or leave the Python out."));
    }
    // If its Python has been removed or upgraded, another of the same version takes over.
    const auto python = inspectPython(environment.interpreter, stop);
    if (python && python->version.startsWith(has)) {
        answers.interpreter = python->interpreter;
        request.pythons.push_back(*python);
        request.hasWorkingPython = true;
    } else {
        answers.python = has;
    }
    request.environmentsPython = has;
    return {};
}

/// A finished environment keeps the folders that it has filled, unless a location is named again.
/// So does one for every user, since the machine's home is no place that they may write in.
QString modelCacheFor(const Answers& answers, const Home& home) {
    const bool isNew = answers.environment != Answers::Environment::Existing &&
                       !QFileInfo::exists(receiptPath(PythonEnvironment::at(answers.dir)));
    const bool isMoved = !answers.location.isEmpty() || (isNew && home.root != usualHome().root);
    return isMoved && !isForEveryUser() ? home.models() : QString();
}

Result<> addThisPc(Request& request, const Workspace& workspace, const std::stop_token& stop) {
    Answers& answers = request.answers;
    if (answers.dir.isEmpty()) {
        answers.dir = TRY(defaultFolder(answers, workspace));
    } else {
        answers.dir = localOrAsTyped(answers.dir);
    }
    std::ranges::transform(answers.from, answers.from.begin(), localOrAsTyped);
    if (!answers.interpreter.isEmpty()) {
        const PythonInstall python = TRY(inspectPython(TRY(localPath(answers.interpreter)), stop));
        answers.interpreter = python.interpreter;
        request.pythons.push_back(python);
    }
    TRY(keepEnvironmentsPython(request, stop));
    request.modelCache = modelCacheFor(answers, workspace.home);
    request.installed = buildsToKeep(answers, workspace);
    if (const auto conda = condaNeededBy(answers); !conda) {
        request.warnings.push_back(conda.error().message);
    }
    return {};
}

} // namespace

Result<Request> gatherRequest(const Answers& given, const BundledEnvironment* bundle,
                              const Workspace& workspace, const std::stop_token& stop) {
    TRY(requireKnownMirror(given.mirror, workspace.catalog));
    Request request{given};
    if (bundle != nullptr) {
        TRY(addBundlesAnswers(request, *bundle));
    }
    if (!given.projectPath().isEmpty()) {
        TRY(addProject(request, workspace, stop));
    }
    TRY(settleAddresses(request.answers.packages, request.project.leftOut, workspace.machine.os,
                        workspace.catalog));
    noteDateWithoutIndex(request, QDate::currentDate());
    if (!given.lockFile.isEmpty()) {
        TRY(addExport(request, workspace));
    }
    if (workspace.isThisPc) {
        TRY(addThisPc(request, workspace, stop));
    }
    return request;
}

QString localOrAsTyped(const QString& path) {
    return localPath(path).value_or(path);
}

} // namespace gpuready
