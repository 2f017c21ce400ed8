#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/base/files/output_file.h"
#include "core/lab/fleet/fleet_review.h"
#include "core/lab/fleet/fleet_table.h"
#include "core/lab/fleet/host_list.h"
#include "core/model/answers/answer_file.h"
#include <cmath>

namespace gpuready {
namespace {

struct FleetArguments : Arguments {
    QString path;
    QString csvFile;
    QString htmlFile;
    bool overwrite = false;
    QStringList answerFiles;
    std::optional<QString> expected;
    double mostDays = 0;

    void declare(Flags flags) override {
        flags.addText("DIR", "", path, msg("The folder of results")).required();
        flags
            .addTexts("--answers", "FILE", answerFiles,
                      msg("The answers that every PC should have met; may be given several times"))
            .oneValueAtATime();
        flags.addText(
            "--expect", "HOSTS", [this](const QString& hosts) { expected = hosts; },
            msg("The PCs that should report: a file, or names with commas between"));
        flags
            .addNumber("--max-age", "DAYS", mostDays,
                       msg("A result that is older than this is stale"))
            .numberFrom(0.0001, 36'500);
        addCsvFlag(flags, csvFile);
        flags.addText("--html", "FILE", htmlFile, msg("Also writes it as a web page"));
        addOverwriteFlag(flags, overwrite);
    }
};

Result<Expectation> expectationIn(const FleetArguments& arguments) {
    Expectation expected;
    for (const QString& file : arguments.answerFiles) {
        std::ranges::move(TRY(readAnswerList(file)), std::back_inserter(expected.environments));
    }
    if (arguments.expected) {
        expected.computers = TRY(readHostList(*arguments.expected));
    }
    if (arguments.mostDays > 0) {
        expected.oldest =
            QDateTime::currentDateTimeUtc().addSecs(-std::llround(arguments.mostDays * 86'400));
    }
    return expected;
}

Result<> runFleet(const FleetArguments& arguments, Terminal& terminal) {
    const Expectation expected = TRY(expectationIn(arguments));
    Fleet fleet = TRY(readFleet(absolutePath(arguments.path)));
    review(fleet, expected);
    const bool writesCsv = !arguments.csvFile.isEmpty();
    const bool writesHtml = !arguments.htmlFile.isEmpty();
    const QString csv = absolutePath(arguments.csvFile);
    const QString html = absolutePath(arguments.htmlFile);
    if (writesCsv && writesHtml && csv == html) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("--csv and --html name the same file."), msg("Choose another name."));
    }
    // Both are checked before either is written.
    if (writesHtml) {
        TRY(requireReplaceable(html, arguments.overwrite, isFleetHtml));
    }
    if (writesCsv) {
        TRY(requireReplaceable(csv, arguments.overwrite, isFleetCsv));
        TRY(writeFile(csv, fleetCsv(fleet)));
    }
    if (writesHtml) {
        TRY(writeFile(html, fleetHtml(fleet)));
    }
    // A large lab's table takes a while, so only the form that is printed is made.
    Json json = terminal.printsJson() ? fleetJson(fleet) : Json::object();
    const QString text = terminal.printsJson() ? QString() : fleetText(fleet);
    if (expected.isEmpty() || (fleet.attentionCount() == 0 && !fleet.rows.empty())) {
        terminal.result(std::move(json), text);
        return {};
    }
    terminal.addToFailure(std::move(json), text);
    if (fleet.rows.empty()) {
        return fail(Failure::Verification, error_code::labHasProblems, msg("No PC has reported."),
                    msg("Give the folder that the answer file names as \"result_dir\"."));
    }
    return fail(
        Failure::Verification, error_code::labHasProblems,
        msg("%1 of %2 rows need attention.").with(fleet.attentionCount(), std::ssize(fleet.rows)),
        msg("Each row gives the reason."));
}

} // namespace

Subcommand fleetSubcommand() {
    return makeSubcommand("fleet", msg("Makes one table from many PCs' results"), runFleet);
}

} // namespace gpuready
