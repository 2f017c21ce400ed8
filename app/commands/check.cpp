#include "app/commands/command_list.h"
#include "app/parser/answer_flags.h"
#include "app/reports.h"
#include "app/result_text.h"
#include "core/base/files/files.h"
#include "core/install/run/workspace.h"
#include "core/lab/silent/drift.h"
#include "core/platform/elevation.h"
#include "core/platform/folders.h"

#include <QFileInfo>

namespace gpuready {
namespace {

struct CheckArguments : Arguments {
    AnswerFlags answerFlags;

    void declare(Flags flags) override { answerFlags.declare(flags); }
};

const char* statusOf(const Checked& checked) {
    if (!checked.drift.empty()) {
        return "drift";
    }
    return checked.leftOut.empty() ? "ok" : "incomplete";
}

Result<Report> checkReport(const Answers& answers, const Workspace& workspace,
                           const std::stop_token& stop) {
    if (isElevated()) {
        TRY(requireAdministratorsEnvironment(answers));
    }
    const Checked checked = TRY(checkAgainst(answers, workspace, stop));
    Json json{{"status", statusOf(checked)},
              {"environment", nativePath(checked.environment)},
              {"drift", Json::array()},
              {"left_out", leftOutJson(checked.leftOut)}};
    QString text = sentencesText("! ", whyLeftOut(checked.leftOut));
    for (const Drift& drift : checked.drift) {
        json["drift"].push_back({{"what", drift.what}, {"message", translated(drift.message)}});
        text += paragraph("! ", translated(drift.message));
    }
    if (checked.drift.empty()) {
        const Message verdict = checked.leftOut.empty()
                                    ? msg("%1 matches the answers.")
                                    : msg("%1 is incomplete: it has all that could be installed, "
                                          "but lacks what is named above.");
        return Report{json,
                      text + translated(verdict.with(nativePath(checked.environment))) + '\n'};
    }
    return Report{json, text,
                  Error{Failure::Verification, error_code::drift,
                        msg("This PC does not match the answers."),
                        msg("Install again with the same answers. For damaged files, use "
                            "\"gpuready repair\".")}};
}

Result<> runCheck(const CheckArguments& arguments, Terminal& terminal) {
    const std::vector<Answers> list = TRY(arguments.answerFlags.environments());
    if (isElevated() || QFileInfo::exists(Home{machineHomeFolder()}.markers())) {
        workForEveryUser();
    }
    const std::stop_token stop = terminal.supervision().stop;
    const Workspace workspace = TRY(openWorkspace(arguments.answerFlags.catalogFile, {}, stop));
    return reportOnEach(
        list, [&](const Answers& it) { return checkReport(it, workspace, stop); }, terminal);
}

} // namespace

Subcommand checkSubcommand() {
    return makeSubcommand(
        "check", msg("Reports differences from an answer file, and changes nothing"), runCheck);
}

} // namespace gpuready
