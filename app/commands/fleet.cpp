#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/base/files/output_file.h"
#include "core/lab/fleet/fleet_table.h"

namespace gpuready {
namespace {

struct FleetArguments : Arguments {
    QString path;
    QString csvFile;
    QString htmlFile;
    bool overwrite = false;

    void declare(Flags flags) override {
        flags.addText("DIR", "", path, msg("The folder of results")).required();
        addCsvFlag(flags, csvFile);
        flags.addText("--html", "FILE", htmlFile, msg("Also writes it as a web page"));
        addOverwriteFlag(flags, overwrite);
    }
};

Result<> runFleet(const FleetArguments& arguments, Terminal& terminal) {
    const Fleet fleet = TRY(readFleet(absolutePath(arguments.path)));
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
    terminal.result(fleetJson(fleet), fleetText(fleet));
    return {};
}

} // namespace

Subcommand fleetSubcommand() {
    return makeSubcommand("fleet", msg("Makes one table from many PCs' results"), runFleet);
}

} // namespace gpuready
