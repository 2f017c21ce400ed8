#include "core/base/files/files.h"
#include "core/install/steps/step_kinds.h"
#include "core/journal/changes.h"
#include "core/model/machine/find_pythons.h"
#include "core/platform/process.h"
#include "core/python/conda/conda_environment.h"
#include "core/python/environment/activation_scripts.h"
#include "core/python/environment/child_process.h"
#include "core/python/environment/private_tool.h"
#include "core/python/environment/venv_files.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

Result<> unpackPython(const Json& params, StepContext& context) {
    const auto python = params.get<PrivateTool>();
    TRY(announceChange(context.journal, "folder", python.folder, {}, true));
    return python.unpack(context.store, context.supervision.stop);
}

/// A system's upgrade can put another version of Python behind the same link.
bool venvRuns(const Json& params, StepContext& context) {
    const auto environment = PythonEnvironment::at(params.at("folder").get<QString>());
    const auto python = inspectPython(environment.interpreter, context.supervision.stop);
    return python && python->version.startsWith(environment.pythonVersion());
}

bool venvIsWhole(const Json& params, StepContext& context) {
    const auto environment = PythonEnvironment::at(params.at("folder").get<QString>());
    if (params.contains("conda_python")) {
        return environment.kind == PythonEnvironment::Kind::Conda &&
               !condaIsUnfinished(environment) && venvRuns(params, context);
    }
    return environment.kind == PythonEnvironment::Kind::Venv && !venvIsUnfinished(environment) &&
           venvRuns(params, context);
}

/// An empty file, because it then appears in one step: a kill cannot leave a temporary file in a
/// folder that is not yet marked as ours.
Result<> markAsOurs(const PythonEnvironment& environment, Journal& journal) {
    TRY(createFolder(journal, environment.folder));
    if (environment.ours) {
        return {};
    }
    TRY(announceChange(journal, "venv", environment.folder, {}, true));
    QFile mark(environment.ownerMarkPath());
    return mark.open(QIODevice::WriteOnly) ? Result<>() : writeFailure(mark);
}

Result<> runVenvModule(const Json& params, const QStringList& options, StepContext& context) {
    const auto environment = PythonEnvironment::at(params.at("folder").get<QString>());
    // venv keeps links that are there, even those to a Python that is gone.
    const QDir programs = QFileInfo(environment.interpreter).dir();
    for (const QFileInfo& link : programs.entryInfoList({"python*"}, QDir::Files | QDir::System)) {
        if (link.isSymbolicLink()) {
            QFile::remove(link.filePath());
        }
    }
    const auto interpreter = params.at("interpreter").get<QString>();
    QStringList arguments{"-I", "-X", "utf8", "-m", "venv", nativePath(environment.realFolder())};
    // From Python 3.13 on, venv writes over a .gitignore.
    if (QFileInfo::exists(environment.folder + "/.gitignore") || options.contains("--upgrade")) {
        const PythonInstall python = TRY(inspectPython(interpreter, context.supervision.stop));
        if (python.version >= Version::of({3, 13})) {
            arguments.append("--without-scm-ignore-files");
        }
    }
    const ProcessOutcome outcome = TRY(runProcess(
        {interpreter, arguments + options, std::chrono::minutes(10), cleanChildEnvironment()},
        context.supervision.stop));
    if (outcome.succeeded() && venvRuns(params, context)) {
        return {};
    }
    return fail(
        Failure::Step, error_code::venvFailed,
        msg("Python could not make an environment in %1.").with(nativePath(environment.folder)),
        msg("Choose another folder with --dir, or another Python with --python."),
        outcome.explanation());
}

/// The lines that name the old Python are venv's to change. Any other that it left out comes back.
QByteArray withLinesKept(QByteArray settings, const QByteArray& old) {
    for (const QByteArray& line : old.split('\n')) {
        const QByteArray key = line.split('=').first().trimmed();
        if (!key.isEmpty() && !('\n' + settings).contains('\n' + key + " =")) {
            settings += line + '\n';
        }
    }
    return settings;
}

/// Gives a venv another Python of the same version. Its packages and scripts stay.
Result<> relinkVenv(const Json& params, StepContext& context) {
    static const QRegularExpression seesSystem(R"(include-system-site-packages\s*=\s*true)");
    const auto environment = PythonEnvironment::at(params.at("folder").get<QString>());
    const QString settings = environment.folder + "/pyvenv.cfg";
    const QByteArray old = fileContents(settings);
    OwnFiles own = OwnFiles::in(environment.folder);
    const bool wasUnedited = own.proves(settings);
    QStringList options{"--upgrade", "--without-pip"};
    if (QString::fromUtf8(old).contains(seesSystem)) {
        options.append("--system-site-packages");
    }
    TRY(runVenvModule(params, options, context));
    // Only venv knows what it writes, so the change is made again with the journal.
    const FileToWrite relinked{settings, withLinesKept(fileContents(settings), old)};
    TRY(writeFile(settings, old));
    TRY(changeFile(context.journal, settings, relinked.contents));
    if (!own.has(settings)) {
        return {};
    }
    // The new links outlast an undo, so their record does too.
    for (const QFileInfo& python : entriesIn(QFileInfo(environment.interpreter).path())) {
        if (python.fileName().startsWith("python") &&
            (isLink(python) || own.has(python.filePath()))) {
            own.add(python.filePath());
        }
    }
    TRY(own.save());
    if (wasUnedited) {
        own.add(relinked);
    }
    return changeFile(context.journal, own.recordPath(), own.record().contents);
}

Result<> makeVenv(const Json& params, StepContext& context) {
    const auto folder = params.at("folder").get<QString>();
    TRY(markAsOurs(PythonEnvironment::at(folder), context.journal));
    if (params.contains("conda_python")) {
        return makeCondaEnvironment(folder, params.at("conda_python").get<Version>(),
                                    context.supervision);
    }
    const auto environment = PythonEnvironment::at(folder);
    if (!venvIsUnfinished(environment)) {
        return relinkVenv(params, context);
    }
    // venv writes its files in no fixed order, so the mark says when it has finished.
    TRY(writeFile(environment.ownerMarkPath(), unfinishedVenvMark));
    TRY(runVenvModule(
        params, member<bool>(params, "bundled_pip") ? QStringList() : QStringList("--without-pip"),
        context));
    TRY(makeActivationSafe(environment));
    OwnFiles own{folder};
    addFilesOfNewEnvironment(own, PythonEnvironment::at(folder));
    TRY(own.save());
    QFile mark(environment.ownerMarkPath());
    return mark.resize(0) ? Result<>() : writeFailure(mark);
}

} // namespace

StepKind relinkVenvKind() {
    return {.isDone = venvRuns, .apply = relinkVenv};
}

StepKind privatePythonKind() {
    return {
        .isDone = [](const Json& params,
                     StepContext&) { return params.get<PrivateTool>().isUnpacked(); },
        .apply = unpackPython,
        .files = [](const Json& params) { return std::vector{params.get<PrivateTool>().archive}; }};
}

StepKind venvKind() {
    return {.isDone = venvIsWhole, .apply = makeVenv};
}

} // namespace gpuready
