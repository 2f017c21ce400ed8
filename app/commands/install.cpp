#include "app/commands/install.h"
#include "app/commands/command_list.h"
#include "app/parser/answer_flags.h"
#include "app/result_text.h"
#include "core/fetch/store/user_files.h"
#include "core/install/prepare/prepare.h"
#include "core/install/prepare/refusals.h"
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

#include <ranges>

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

Result<Outcome> finishInstall(Result<Outcome> outcome, const Setup& setup,
                              const Workspace& workspace, Terminal& terminal) {
    if (outcome) {
        warnOfProblems(*outcome, workspace, terminal);
    }
    if (const Message unreported =
            leaveResult(setup.answers(), setup.machine, setup.catalog, outcome, terminal.logPath());
        !unreported.isEmpty()) {
        terminal.progress(Warning{unreported});
    }
    return outcome;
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
                {}, translated({setup.plan.whyCpu(), offer->proposal}).join(' ').trimmed()));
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
    return finishInstall(install(setup, options, terminal.supervision()), setup, workspace,
                         terminal);
}

/// Goes on past an environment that fails.
Result<std::vector<Result<Outcome>>> installTogether(const Continuation& continuation,
                                                     Terminal& terminal) {
    TRY(terminal.startLog("install"));
    terminal.holdOpen();
    const Workspace workspace = TRY(openWorkspace(continuation.catalogFile, {}, {}));
    std::vector<Setup> setups;
    std::vector<Result<Outcome>> results;
    for (const Answers& answers : continuation.environments) {
        if (const auto setup = prepare(workspace, answers, {})) {
            terminal.note(planText(setup->plan) + '\n');
            setups.push_back(*setup);
        } else {
            results.emplace_back(Failed(setup.error()));
        }
    }
    if (setups.empty()) {
        return results;
    }
    RunOptions options = runOptionsFor(setups.front().answers(), true);
    for (const Setup& setup : setups | std::views::drop(1)) {
        options.from += setup.answers().from;
    }
    const auto run = TRY(Run::start(setups.front().home, terminal.supervision(), options));
    const std::vector<Result<Outcome>> installed = installAll(*run, setups, {});
    for (std::size_t at = 0; at < setups.size(); ++at) {
        results.push_back(finishInstall(installed[at], setups[at], workspace, terminal));
    }
    return results;
}

/// A silent run has its rights already, so it needs no shared prompt.
Result<std::vector<Result<Outcome>>> provisionInTurn(const Continuation& continuation,
                                                     Terminal& terminal) {
    TRY(enterHomeForSilentRun(continuation.environments.front()));
    TRY(terminal.startLog("install"));
    std::vector<Result<Outcome>> results;
    results.reserve(continuation.environments.size());
    for (const Answers& answers : continuation.environments) {
        results.push_back(provision(answers, continuation.catalogFile, terminal.logPath(),
                                    {.stop = stopOnInterrupt()}));
    }
    return results;
}

QString installedText(const Outcome& outcome) {
    if (outcome.changed) {
        return outcomeText(outcome);
    }
    return translated(msg("Everything was already in place; nothing was changed.")) + '\n' +
           outcomeText(outcome);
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
    terminal.result(outcomeJson(*outcome), installedText(*outcome));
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
    const auto results = TRY(continuation.silent ? provisionInTurn(continuation, terminal)
                                                 : installTogether(continuation, terminal));
    for (const Result<Outcome>& result : results) {
        if (!result) {
            return Failed(result.error());
        }
    }
    Json json = outcomeJson(*results.front());
    QString text = installedText(*results.front());
    for (const Result<Outcome>& other : results | std::views::drop(1)) {
        json["other_environments"].push_back(outcomeJson(*other));
        text += '\n' + installedText(*other);
    }
    if (continuation.silent) {
        terminal.result(json, {});
    } else {
        terminal.note("\n");
        terminal.result(json, text);
    }
    return {};
}

Subcommand installSubcommand() {
    return makeSubcommand("install", msg("Carries out the plan, or continues an unfinished one"),
                          runInstall);
}

} // namespace gpuready
