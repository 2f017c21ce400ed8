#include "core/repair/fix/repair.h"
#include "app/commands/command_list.h"
#include "app/parser/answer_flags.h"
#include "app/result_text.h"
#include "core/base/text/nearest.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/run/workspace.h"
#include "core/platform/console.h"
#include "core/repair/doctor/findings_text.h"
#include "core/repair/explain/causes.h"

#include <algorithm>

namespace gpuready {
namespace {

struct RepairArguments : Arguments {
    bool yes = false;
    bool dryRun = false;
    QStringList onlyCauses;
    bool deep = false;
    QString environment;
    AnswerFlags answerFlags;

    void declare(Flags flags) override {
        addYesFlag(flags, yes);
        flags.addSwitch("--dry-run", dryRun, msg("Shows the fixes, and stops"));
        flags.addTexts("--only", "CAUSE", onlyCauses, msg("Fixes only these causes"))
            .splitAtCommas();
        addDeepFlag(flags, deep);
        addEnvironmentFlag(flags, environment);
        answerFlags.declare(flags);
    }

    bool isUndoable() const override { return !dryRun; }
};

Result<> requireKnownCauses(const QStringList& causes) {
    for (const QString& cause : causes) {
        if (!causeIds().contains(cause)) {
            return fail(Failure::Input, error_code::badArgument,
                        msg("There is no cause \"%1\".").with(cause),
                        msg("The nearest is \"%1\".").with(nearestWord(cause, causeIds())));
        }
    }
    return {};
}

/// The one that was named, else the only one with a problem, else the only one with a framework.
Result<Diagnosis> theOneToRepair(const Checkup& checkup) {
    std::vector<Diagnosis> left = checkup.diagnoses;
    if (left.size() > 1) {
        std::erase_if(left, [](const Diagnosis& it) {
            return it.inspection.frameworks.empty() && !it.inspection.receipt;
        });
    }
    if (std::ranges::any_of(left, [](const Diagnosis& it) { return !it.problems.empty(); })) {
        std::erase_if(left, [](const Diagnosis& it) { return it.problems.empty(); });
    }
    if (left.size() == 1) {
        return left.front();
    }
    std::vector<Message> addresses;
    addresses.reserve(left.size());
    for (const Diagnosis& diagnosis : left) {
        addresses.push_back(verbatim(addressOf(diagnosis.inspection.environment)));
    }
    return fail(Failure::Input, error_code::whichEnvironment,
                left.empty() ? msg("No environment with a framework was found.")
                             : msg("There are several possible environments:"),
                msg("Name one with --env."), addresses);
}

QString fixText(const Fix& fix) {
    QString text = paragraph("+ ", translated(fix.title));
    for (const Message& detail : fix.details) {
        text += paragraph("    ", translated(detail));
    }
    if (!fix.licenses.isEmpty()) {
        text += "    " + translated(msg("Going ahead accepts these licences:")) + "\n      " +
                QUrl::toStringList(fix.licenses).join("\n      ") + '\n';
    }
    return text;
}

Json fixesJson(const std::vector<Fix>& fixes) {
    Json json = Json::array();
    for (const Fix& fix : fixes) {
        json.push_back({{"causes", fix.causes()},
                        {"title", translated(fix.title)},
                        {"details", translated(fix.details)},
                        {"needs_admin", fix.needsAdmin}});
    }
    return json;
}

Result<std::vector<Fix>> agreedAmong(const std::vector<Fix>& fixes, bool yes, Terminal& terminal) {
    const bool asks = !yes && isTerminal(Stream::Input);
    std::vector<Fix> agreed;
    for (const Fix& fix : fixes) {
        terminal.note(fixText(fix));
        if (!asks || terminal.confirm(msg("Do that?")).value_or(false)) {
            agreed.push_back(fix);
        }
    }
    if (asks && agreed.empty() && !fixes.empty()) {
        return fail(Failure::Cancelled, error_code::cancelled, msg("Nothing was changed."),
                    msg("--help lists the other choices."));
    }
    if (!yes && !asks && !fixes.empty()) {
        TRY(terminal.requireConsent());
    }
    return agreed;
}

Result<> runRepair(const RepairArguments& arguments, Terminal& terminal) {
    TRY(requireKnownCauses(arguments.onlyCauses));
    TRY(terminal.startLog("repair"));
    const Answers given = TRY(arguments.answerFlags.answers());
    // Until the fixes are agreed, Ctrl-C simply ends the program.
    const Workspace workspace = TRY(openWorkspace(arguments.answerFlags.catalogFile, {}, {}));
    const Diagnosis diagnosis = TRY(theOneToRepair(
        TRY(checkUp(arguments.environment.isEmpty() ? given.dir : arguments.environment,
                    arguments.deep, workspace, {}))));
    const std::vector<Fix> fixes = fixesFor(diagnosis, workspace, given, arguments.onlyCauses, {});
    const QString found = checkupText({.diagnoses = {diagnosis}});
    Json json{{"findings", findingsJson(diagnosis.findings())}, {"fixes", fixesJson(fixes)}};
    if (arguments.dryRun) {
        QString text = found;
        for (const Fix& fix : fixes) {
            text += fixText(fix);
        }
        terminal.result(json, text);
        return {};
    }
    terminal.addToFailure(json);
    terminal.note(found);
    const std::vector<Fix> agreed = TRY(agreedAmong(fixes, arguments.yes, terminal));
    const RepairOptions options{.given = given,
                                .causesLeft =
                                    causesLeftOut(diagnosis, fixes, agreed, arguments.onlyCauses)};
    const Repaired repaired =
        TRY(repair(diagnosis, agreed, workspace, options, terminal.supervision()));

    json.update({{"fixes", fixesJson(agreed)}, {"remaining", findingsJson(repaired.after)}});
    Json result = outcomeJson(repaired.outcome);
    result.update(json);
    QString text = outcomeText(repaired.outcome);
    if (!repaired.after.empty()) {
        text += '\n' + translated(msg("Not fixed yet:")) + '\n' + findingsText(repaired.after);
    }
    terminal.note("\n");
    terminal.result(result, text);
    return {};
}

} // namespace

Subcommand repairSubcommand() {
    return makeSubcommand("repair", msg("Fixes what doctor finds, and tests the fix"), runRepair);
}

} // namespace gpuready
