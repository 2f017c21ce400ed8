#include "app/commands/command_list.h"
#include "app/parser/answer_flags.h"
#include "app/reports.h"
#include "core/base/files/files.h"
#include "core/install/inspect/marker.h"
#include "core/install/run/continuation.h"
#include "core/install/run/workspace.h"
#include "core/lab/silent/leave_result.h"
#include "core/toolbox/environments/complete_removal.h"
#include "core/toolbox/environments/every_user.h"

namespace gpuready {
namespace {

struct EnvRemoveArguments : Arguments {
    QString environment;
    bool yes = false;
    AnswerFlags answerFlags;

    void declare(Flags flags) override {
        const Flag named = flags.addText("ENV", "", environment, msg("The environment's folder"));
        flags
            .addText("--answers", "FILE", answerFlags.answersFile,
                     msg("Removes the environments of this answer file instead"))
            .excludes(named);
        answerFlags.declareName(flags);
        addCatalogFlag(flags, answerFlags.catalogFile);
        addYesFlag(flags, yes);
    }
};

Result<Report> removalReport(const PythonEnvironment& environment, const Home& home, bool yes,
                             Terminal& terminal) {
    if (!yes) {
        terminal.note(paragraph({}, translated(whatRemovingDoes(environment))));
        TRY(terminal.requireConsent());
    }
    const Removal removal = TRY(removeCompletely(environment, home));
    QString text;
    for (const QString& sentence : translated(removal.details())) {
        text += "  " + sentence + '\n';
    }
    QStringList kept;
    std::ranges::transform(removal.keptFiles, std::back_inserter(kept), nativePath);
    return Report{{{"status", "ok"},
                   {"changed", true},
                   {"environment", nativePath(environment.folder)},
                   {"kept_files", kept},
                   {"also_removed", translated(removal.alsoRemoved)},
                   {"warnings", translated(removal.warnings)}},
                  text + translated(removal.headline()) + '\n'};
}

/// A deployment tool may run it twice, or where the install never finished.
Result<Report> removalReportFor(const Answers& answers, const Workspace& workspace, bool yes,
                                Terminal& terminal) {
    const QString folder = TRY(folderOfAnswers(answers, workspace, {}));
    if (const auto environment = PythonEnvironment::at(folder);
        environment.ours || environment.kind != PythonEnvironment::Kind::None) {
        return removalReport(environment, workspace.home, yes, terminal);
    }
    stopContinuing(workspace.home, folder);
    removeMarker(workspace.home, folder);
    withdrawRemovedEnvironments();
    std::ignore = reportRemovedEnvironments(workspace.home, folder);
    return Report{
        {{"status", "ok"}, {"changed", false}, {"environment", nativePath(folder)}},
        translated(msg("There is no Python environment in %1.").with(nativePath(folder))) + '\n'};
}

Result<> runEnvRemove(const EnvRemoveArguments& arguments, Terminal& terminal) {
    const AnswerFlags& given = arguments.answerFlags;
    if (given.answersFile.isEmpty() && arguments.environment.isEmpty()) {
        return fail(Failure::Input, error_code::badArgument, msg("No environment is named."),
                    msg("Give its name or its folder, or an answer file with --answers."));
    }
    TRY(terminal.startLog("env"));
    if (given.answersFile.isEmpty()) {
        const Home home = locateHome();
        const PythonEnvironment environment = TRY(findOwnEnvironment(arguments.environment, home));
        return showReports({Answers()},
                           {Report::of(removalReport(environment, home, arguments.yes, terminal))},
                           terminal);
    }
    const std::vector<Answers> list = TRY(given.environments());
    const Workspace workspace = TRY(openWorkspace(given.catalogFile, {}, {}));
    return reportOnEach(
        list,
        [&](const Answers& it) { return removalReportFor(it, workspace, arguments.yes, terminal); },
        terminal);
}

} // namespace

Subcommand envRemoveSubcommand() {
    return makeSubcommand("remove", msg("Removes one that GPU Ready made"), runEnvRemove);
}

} // namespace gpuready
