#include "app/commands/install.h"
#include "app/commands/command_list.h"
#include "app/parser/answer_flags.h"
#include "app/result_text.h"
#include "core/fetch/store/user_files.h"
#include "core/install/prepare/prepare.h"
#include "core/install/run/continuation.h"
#include "core/install/run/install.h"
#include "core/install/run/preview.h"
#include "core/install/run/workspace.h"
#include "core/lab/silent/leave_result.h"
#include "core/lab/silent/provision.h"
#include "core/platform/console.h"
#include "core/platform/folders.h"
#include "core/platform/restart.h"
#include "core/repair/doctor/doctor.h"

namespace gpuready {
namespace {

struct InstallArguments : Arguments {
    bool yes = false;
    bool silent = false;
    bool dryRun = false;
    AnswerFlags answerFlags;

    void declare(Flags flags) override {
        addYesFlag(flags, yes);
        flags.addSwitch("--silent", silent, msg("Never asks, not even for administrator rights"));
        addPreviewFlag(flags, dryRun);
        answerFlags.declare(flags);
    }

    bool isUndoable() const override { return !silent && !dryRun; }
};

enum class Asking : std::uint8_t { Always, OnlyForRights };

QString previewText(const Preview& preview) {
    QString text = planText(preview.plan) + '\n';
    for (const QString& replacement : translated(preview.replacements())) {
        text += "  " + replacement + '\n';
    }
    return text + translated({preview.downloadSentence(), preview.diskSentence()}).join(' ') + '\n';
}

/// Verification misses these: it runs without the user's variables, and imports only the framework.
void warnOfProblems(Outcome& outcome, const Workspace& workspace, Terminal& terminal) {
    const auto diagnosis = diagnose(outcome.environment, workspace, {}, Scope::Contents);
    for (const Finding& finding : diagnosis.value_or(Diagnosis()).findings()) {
        for (const Message& sentence : {finding.summary, finding.evidence.front(), finding.fix}) {
            outcome.warnings.push_back(sentence);
            terminal.progress(Warning{sentence});
        }
    }
}

Result<Outcome> planAndInstall(Answers answers, const QString& catalogFile, Asking asking,
                               Terminal& terminal) {
    // Until the plan is agreed, Ctrl-C simply ends the program.
    const Workspace workspace = TRY(openWorkspace(catalogFile, {}, {}));
    Setup setup = TRY(prepare(workspace, answers, {}));
    InstallOptions options;
    if (asking != Asking::Always || !isTerminal(Stream::Input)) {
        terminal.note(planText(setup.plan) + '\n');
    } else {
        if (const auto offer = setup.plan.offer) {
            terminal.note(paragraph(
                {}, translated({setup.plan.whyCpu, offer->proposal}).join(' ').trimmed()));
            if (terminal.confirm(msg("Do that?")).value_or(false)) {
                setup =
                    TRY(prepare(workspace, TRY(withOfferTaken(std::move(answers), *offer)), {}));
            }
        }
        const Preview preview =
            TRY(previewInstall(setup, {[&](const Event& event) { terminal.progress(event); }}));
        terminal.note('\n' + previewText(preview));
        options.previewed = preview.plan;
    }
    if (asking == Asking::Always) {
        // There is no point in asking for a plan that would then be refused.
        TRY(requireInstallable(setup));
        TRY(terminal.requireConsent());
    }
    auto outcome = install(setup, options, terminal.supervision());
    if (outcome) {
        warnOfProblems(*outcome, workspace, terminal);
    }
    if (const Message unreported =
            leaveResult(setup.answers, setup.machine, setup.catalog, outcome, terminal.logPath());
        !unreported.isEmpty()) {
        terminal.progress(Warning{unreported});
    }
    return outcome;
}

bool agreesTo(const Error& error, const Message& question, Terminal& terminal) {
    if (!isTerminal(Stream::Input)) {
        return false;
    }
    terminal.note(causeText(error) + '\n' +
                  translated(error.offer ? error.offer->proposal : error.hint) + '\n');
    return terminal.confirm(question, false).value_or(false);
}

Result<> installAndReport(Answers answers, const QString& catalogFile, Asking asking,
                          Terminal& terminal) {
    auto outcome = planAndInstall(answers, catalogFile, asking, terminal);
    while (!outcome && outcome.error().offer && asking == Asking::Always &&
           agreesTo(outcome.error(), msg("Do that?"), terminal)) {
        answers = TRY(withOfferTaken(answers, *outcome.error().offer));
        outcome = planAndInstall(answers, catalogFile, asking, terminal);
    }
    if (!outcome && outcome.error().kind == Failure::RestartNeeded && asking == Asking::Always &&
        agreesTo(outcome.error(), msg("Restart now?"), terminal)) {
        TRY(restartComputer({}));
        outcome.error().kind = Failure::RestartStarted;
        outcome.error().code = error_code::restartStarted;
    }
    if (!outcome) {
        return Failed(outcome.error());
    }
    terminal.note("\n");
    QString text;
    if (!outcome->changed) {
        text = translated(msg("Everything was already in place; nothing was changed.")) + '\n';
    }
    terminal.result(outcomeJson(*outcome), text + outcomeText(*outcome));
    return {};
}

/// Prints nothing but a failure, or the JSON if that was asked for.
Result<> installSilently(const Result<Answers>& answers, const QString& catalogFile,
                         Terminal& terminal) {
    // Even a bad answer file is logged, since nobody may see standard error.
    TRY(enterHomeForSilentRun(answers.value_or(Answers())));
    TRY(terminal.startLog("install"));
    const Outcome outcome = TRY(provision(TRY(Result<Answers>(answers)), catalogFile,
                                          terminal.logPath(), {.stop = stopOnInterrupt()}));
    terminal.result(outcomeJson(outcome), {});
    return {};
}

Result<> runInstall(const InstallArguments& arguments, Terminal& terminal) {
    const AnswerFlags& given = arguments.answerFlags;
    if (arguments.dryRun) {
        return showInstallPreview(given, terminal);
    }
    if (!arguments.silent) {
        return installInTerminal(given, arguments.yes, terminal);
    }
    const Result<Answers> answers = given.answers();
    auto installed = installSilently(answers, given.catalogFile, terminal);
    if (!answers) {
        // Bad answers leave a result too, so that the PC's earlier one does not stand.
        if (const auto onlyResultDir =
                answersFromJson({{"result_dir", member<Json>(given.overrides, "result_dir")}})) {
            std::ignore =
                leaveResult(*onlyResultDir, {}, {}, Failed(answers.error()), terminal.logPath());
        }
    }
    return installed;
}

} // namespace

Result<> showInstallPreview(const AnswerFlags& given, Terminal& terminal) {
    TRY(terminal.startLog("install"));
    const Answers answers = TRY(given.answers());
    const Supervision supervision = terminal.supervision();
    const Workspace workspace = TRY(openWorkspace(given.catalogFile, {}, supervision.stop));
    const Preview preview =
        TRY(previewInstall(TRY(prepare(workspace, answers, supervision.stop)), supervision));
    if (preview.noRoom) {
        return Failed(*preview.noRoom);
    }
    terminal.result(previewJson(preview), previewText(preview));
    return {};
}

Result<> installInTerminal(const AnswerFlags& given, bool yes, Terminal& terminal) {
    TRY(terminal.startLog("install"));
    Answers answers = TRY(given.answers());
    if (yes) {
        return installAndReport(answers, given.catalogFile, Asking::OnlyForRights, terminal);
    }
    if (const QStringList files = promisingDownloads();
        answers.from.isEmpty() && !files.isEmpty()) {
        const Message question = msg("Your Downloads folder has %1. Use what fits from there?")
                                     .with(files.mid(0, 3).join(", "));
        if (terminal.confirm(question).value_or(false)) {
            answers.from.append(downloadsFolder());
        }
    }
    return installAndReport(answers, given.catalogFile, Asking::Always, terminal);
}

Result<> continueInstall(const Continuation& continuation, Terminal& terminal) {
    if (continuation.silent) {
        return installSilently(continuation.answers, continuation.catalogFile, terminal);
    }
    TRY(terminal.startLog("install"));
    terminal.holdOpen();
    return installAndReport(continuation.answers, continuation.catalogFile, Asking::OnlyForRights,
                            terminal);
}

Subcommand installSubcommand() {
    return makeSubcommand("install", msg("Carries out the plan, or continues an unfinished one"),
                          runInstall);
}

} // namespace gpuready
