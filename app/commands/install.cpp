#include "app/commands/install.h"
#include "app/commands/command_list.h"
#include "app/commands/install_silently.h"
#include "app/parser/answer_flags.h"
#include "app/reports.h"
#include "app/result_text.h"
#include "core/fetch/store/user_files.h"
#include "core/install/prepare/prepare.h"
#include "core/install/prepare/refusals.h"
#include "core/install/run/continuation.h"
#include "core/install/run/homes.h"
#include "core/install/run/install.h"
#include "core/install/run/preview.h"
#include "core/install/run/workspace.h"
#include "core/lab/silent/leave_result.h"
#include "core/platform/console.h"
#include "core/platform/folders.h"
#include "core/platform/restart.h"
#include "core/repair/doctor/doctor.h"
#include "core/toolbox/environments/model_hub.h"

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

std::vector<WantedEnvironment> wantedIn(const std::vector<Answers>& list,
                                        const QString& catalogFile) {
    std::vector<WantedEnvironment> wanted;
    wanted.reserve(list.size());
    for (const Answers& answers : list) {
        wanted.push_back({answers, catalogFile});
    }
    return wanted;
}

QString previewText(const Preview& preview) {
    QString text = planText(preview.plan) + '\n';
    for (const QString& replacement : translated(preview.replacements())) {
        text += "  " + replacement + '\n';
    }
    return text + translated({preview.downloadSentence(), preview.diskSentence()}).join(' ') + '\n';
}

void addWarnings(Outcome& outcome, const std::vector<Message>& sentences, Terminal& terminal) {
    for (const Message& sentence : sentences) {
        outcome.warnings.push_back(sentence);
        terminal.progress(Warning{sentence});
    }
}

/// Verification misses these: it runs without the user's variables, and imports only the framework.
void warnOfProblems(Outcome& outcome, const Workspace& workspace, Terminal& terminal) {
    const auto diagnosis = diagnose(outcome.environment, workspace, {}, Scope::Contents);
    for (const Finding& finding : diagnosis.value_or(Diagnosis()).findings()) {
        addWarnings(outcome, {finding.summary, finding.evidence.front(), finding.fix}, terminal);
    }
}

void offerModelMirror(Outcome& outcome, const Setup& setup, Terminal& terminal) {
    const QString mirror =
        modelMirrorToOffer(outcome.environment, setup.answers(), setup.catalog, {});
    if (mirror.isEmpty()) {
        return;
    }
    const Message offer = msg("Hugging Face does not answer from here. To download models from a "
                              "mirror, run this again with --model-mirror %1");
    addWarnings(outcome, {offer.with(mirror), thirdPartyMirrorWarning(mirror)}, terminal);
}

Result<Outcome> finishInstall(Result<Outcome> outcome, const Setup& setup,
                              const Workspace& workspace, Terminal& terminal) {
    if (outcome) {
        warnOfProblems(*outcome, workspace, terminal);
        offerModelMirror(*outcome, setup, terminal);
    }
    if (const Message unreported = leaveResult(setup.home, setup.answers(), setup.machine,
                                               setup.catalog, outcome, terminal.logPath());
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

/// Under one prompt for rights and one restart. It goes on past an environment that fails.
Result<> installTogether(const std::vector<WantedEnvironment>& wanted, Asking asking,
                         Terminal& terminal) {
    Workspaces workspaces;
    std::vector<Answers> list;
    std::vector<Report> reports;
    std::vector<Setup> setups;
    for (const auto& [answers, catalogFile] : wanted) {
        const auto setup =
            workspaces.with(catalogFile).and_then([&given = answers](const Workspace& it) {
                return prepare(it, given, {});
            });
        list.push_back(answers);
        reports.emplace_back();
        if (setup) {
            terminal.note(planText(setup->plan) + '\n');
            setups.push_back(*setup);
        } else {
            reports.back().failure = setup.error();
            std::ignore = leaveResult(locateHome(), answers, {}, {}, Failed(setup.error()),
                                      terminal.logPath());
        }
    }
    if (setups.empty()) {
        return showReports(list, reports, terminal);
    }
    if (asking == Asking::Always) {
        TRY(terminal.requireConsent());
    }
    RunOptions options = runOptionsFor(setups.front().answers(), true);
    for (const Setup& setup : setups | std::views::drop(1)) {
        options.from += setup.answers().from;
    }
    const auto run = TRY(Run::start(setups.front().home, terminal.supervision(), options));
    const std::vector<Result<Outcome>> installed = installAll(*run, setups, {});
    std::size_t nextSetup = 0;
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        if (reports[at].failure) {
            continue;
        }
        const auto outcome = finishInstall(installed[nextSetup], setups[nextSetup],
                                           *workspaces.with(wanted[at].catalogFile), terminal);
        reports[at] = Report::of(outcome.map([](const Outcome& it) {
            return Report{outcomeJson(it), installedText(it)};
        }));
        ++nextSetup;
    }
    terminal.note("\n");
    return showReports(list, reports, terminal);
}

Result<> runInstall(const InstallArguments& arguments, Terminal& terminal) {
    const AnswerFlags& given = arguments.answerFlags;
    if (arguments.dryRun) {
        return showInstallPreview(given, terminal);
    }
    if (!arguments.silent) {
        return installInTerminal(given, arguments.yes, terminal);
    }
    const auto list = given.environments();
    if (!list) {
        return refuseSilently(given, list.error(), terminal);
    }
    return installSilently(wantedIn(*list, given.catalogFile), terminal);
}

} // namespace

Result<> showInstallPreview(const AnswerFlags& given, Terminal& terminal) {
    TRY(terminal.startLog("install"));
    const std::vector<Answers> list = TRY(given.environments());
    const Supervision supervision = terminal.supervision();
    const Workspace workspace = TRY(openWorkspace(given.catalogFile, {}, supervision.stop));
    const auto previewOf = [&](const Answers& answers) -> Result<Report> {
        const Preview preview =
            TRY(previewInstall(TRY(prepare(workspace, answers, supervision.stop)), supervision));
        if (preview.noRoom) {
            return Failed(*preview.noRoom);
        }
        return Report{previewJson(preview), previewText(preview)};
    };
    return reportOnEach(list, previewOf, terminal);
}

Result<> installInTerminal(const AnswerFlags& given, bool yes, Terminal& terminal) {
    TRY(terminal.startLog("install"));
    const std::vector<Answers> list = TRY(given.environments());
    if (list.size() > 1) {
        return installTogether(wantedIn(list, given.catalogFile),
                               yes ? Asking::OnlyForRights : Asking::Always, terminal);
    }
    Answers answers = list.front();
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
        return installSilently(continuation.environments, terminal);
    }
    TRY(terminal.startLog("install"));
    terminal.holdOpen();
    return installTogether(continuation.environments, Asking::OnlyForRights, terminal);
}

Subcommand installSubcommand() {
    return makeSubcommand("install", msg("Carries out the plan, or continues an unfinished one"),
                          runInstall);
}

} // namespace gpuready
