#include "core/install/run/install.h"

#include "app/commands/commands.h"
#include "core/fetch/store/user_files.h"
#include "core/install/prepare/prepare.h"
#include "core/install/run/continuation.h"
#include "core/install/run/preview.h"
#include "core/lab/silent/leave_result.h"
#include "core/lab/silent/provision.h"
#include "core/platform/console.h"
#include "core/platform/folders.h"
#include "core/platform/restart.h"
#include "core/repair/doctor/doctor.h"

namespace gpuready {
namespace {

enum class Asking : std::uint8_t { Always, OnlyForRights };

QString previewText(const Preview& preview) {
    QString text = planText(preview.plan) + '\n';
    for (const QString& replacement : translated(preview.replacements())) {
        text += "  " + replacement + '\n';
    }
    return text + translated({preview.downloadSentence(), preview.diskSentence()}).join(' ') + '\n';
}

/// The computation runs without the user's variables, and imports only the framework.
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

Result<> showPreview(const Answers& answers, const QString& catalogFile, Terminal& terminal) {
    const Supervision supervision = terminal.supervision();
    const Workspace workspace = TRY(openWorkspace(catalogFile, {}, supervision.stop));
    const Preview preview =
        TRY(previewInstall(TRY(prepare(workspace, answers, supervision.stop)), supervision));
    if (preview.noRoom) {
        return Failed(*preview.noRoom);
    }
    terminal.result(previewJson(preview), previewText(preview));
    return {};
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
    const QString unchanged =
        translated(msg("Everything was already in place; nothing was changed.")) + '\n';
    terminal.result(outcomeJson(*outcome),
                    (outcome->changed ? "" : unchanged) + outcomeText(*outcome));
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

} // namespace

Result<> runInstall(const CommandLine& line, Terminal& terminal) {
    if (line.silent && !line.dryRun) {
        const Result<Answers> answers = line.answers();
        auto installed = installSilently(answers, line.catalogFile, terminal);
        // Or the PC's earlier result would stand.
        if (const auto flags =
                answersFromJson({{"result_dir", member<Json>(line.answerFlags, "result_dir")}});
            !answers && flags) {
            std::ignore = leaveResult(*flags, {}, {}, Failed(answers.error()), terminal.logPath());
        }
        return installed;
    }
    TRY(terminal.startLog("install"));
    Answers answers = TRY(line.answers());
    if (line.dryRun) {
        return showPreview(answers, line.catalogFile, terminal);
    }
    const Asking asking = line.yes ? Asking::OnlyForRights : Asking::Always;
    if (const QStringList files = promisingDownloads();
        asking == Asking::Always && answers.from.isEmpty() && !files.isEmpty()) {
        const Message question = msg("Your Downloads folder has %1. Use what fits from there?")
                                     .with(files.mid(0, 3).join(", "));
        answers.from = terminal.confirm(question).value_or(false) ? QStringList(downloadsFolder())
                                                                  : QStringList();
    }
    return installAndReport(answers, line.catalogFile, asking, terminal);
}

Result<> runResume(const CommandLine& line, Terminal& terminal) {
    const auto continuation = TRY(takeContinuation(line.homeToResume));
    if (!continuation) {
        terminal.result({{"status", "ok"}, {"changed", false}},
                        translated(msg("There is no run to continue.")) + '\n');
        return {};
    }
    if (continuation->silent) {
        return installSilently(continuation->answers, continuation->catalogFile, terminal);
    }
    TRY(terminal.startLog("install"));
    terminal.holdOpen();
    return installAndReport(continuation->answers, continuation->catalogFile, Asking::OnlyForRights,
                            terminal);
}

} // namespace gpuready
