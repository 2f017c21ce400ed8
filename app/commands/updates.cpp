#include "app/commands/commands.h"
#include "core/system/worker/driver_updates.h"
#include "core/toolbox/tune/machine_commands.h"

namespace gpuready {

Result<> runUpdatesList(const CommandLine& /*line*/, Terminal& terminal) {
    const bool managed = updatesAreManaged();
    const bool excluded = allDriverUpdatesAreExcluded();
    Json updates = Json::array();
    QString text;
    for (const DriverUpdate& update :
         managed ? std::vector<DriverUpdate>()
                 : TRY(offeredNvidiaDrivers(terminal.supervision().stop))) {
        updates.push_back({{"id", update.id}, {"title", update.title}, {"hidden", update.hidden}});
        text += padded(translated(update.hidden ? msg("hidden") : msg("offered")), 9) +
                update.title + '\n';
    }
    if (text.isEmpty()) {
        text = translated(managed ? updatesManaged().value().message
                                  : msg("Windows Update offers no NVIDIA display driver.")) +
               '\n';
    }
    const Message policy = excluded ? msg("A policy keeps all drivers out of Windows Update.")
                                    : msg("Hiding holds only for those on offer today. \"gpuready "
                                          "updates hide --all-drivers\" holds back every driver.");
    terminal.result(
        {{"managed", managed}, {"all_drivers_excluded", excluded}, {"updates", updates}},
        text + (managed ? QString() : paragraph({}, translated(policy))));
    return {};
}

Result<> runUpdatesChange(const CommandLine& line, Terminal& terminal) {
    TRY(terminal.startLog("updates"));
    const bool hide = line.command == "updates hide";
    if (hide && line.allDrivers) {
        terminal.note(paragraph({}, translated(excludeDriversExplanation())));
        TRY(line.yes ? Result<>() : terminal.requireConsent());
    }
    const Adjusted adjusted =
        TRY(holdBackDriverUpdates(locateHome(), hide, line.allDrivers, terminal.supervision()));
    terminal.result({{"status", "ok"}, {"changed", adjusted.changed}},
                    translated(adjusted.sentence()) + '\n');
    return {};
}

} // namespace gpuready
