#include "app/commands/commands.h"
#include "core/base/files/files.h"
#include "core/base/files/output_file.h"
#include "core/lab/fleet/fleet_table.h"

namespace gpuready {

Result<> runFleet(const CommandLine& line, Terminal& terminal) {
    const Fleet fleet = TRY(readFleet(absolutePath(line.path)));
    const bool writesCsv = !line.csvFile.isEmpty();
    const bool writesHtml = !line.htmlFile.isEmpty();
    const QString csv = absolutePath(line.csvFile);
    const QString html = absolutePath(line.htmlFile);
    if (writesCsv && writesHtml && csv == html) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("--csv and --html name the same file."), msg("Choose another name."));
    }
    // Both are checked before either is written.
    if (writesHtml) {
        TRY(requireReplaceable(html, line.overwrite, isFleetHtml));
    }
    if (writesCsv) {
        TRY(requireReplaceable(csv, line.overwrite, isFleetCsv));
        TRY(writeFile(csv, fleetCsv(fleet)));
    }
    if (writesHtml) {
        TRY(writeFile(html, fleetHtml(fleet)));
    }
    terminal.result(fleetJson(fleet), fleetText(fleet));
    return {};
}

} // namespace gpuready
