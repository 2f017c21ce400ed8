#include "app/commands/command_list.h"
#include "core/install/run/workspace.h"
#include "core/system/worker/driver_updates.h"
#include "core/toolbox/tune/machine_commands.h"

namespace gpuready {
namespace {

struct UpdatesChangeArguments : Arguments {
    bool allDrivers = false;
    bool yes = false;

    void declare(Flags flags) override {
        flags.addSwitch("--all-drivers", allDrivers,
                        msg("The policy for every maker's drivers, instead"));
        addYesFlag(flags, yes);
    }
};

Result<> runUpdatesList(const Arguments& /*none*/, Terminal& terminal) {
    const bool managed = updatesAreManaged();
    const bool excluded = allDriverUpdatesAreExcluded();
    std::vector<DriverUpdate> offered;
    if (!managed) {
        offered = TRY(offeredNvidiaDrivers(terminal.supervision().stop));
    }
    Json updates = Json::array();
    QString text;
    for (const DriverUpdate& update : offered) {
        updates.push_back({{"id", update.id}, {"title", update.title}, {"hidden", update.hidden}});
        text += padded(translated(update.hidden ? msg("hidden") : msg("offered")), 9) +
                update.title + '\n';
    }
    if (managed) {
        text = translated(updatesManaged().value().message) + '\n';
    } else {
        if (offered.empty()) {
            text = translated(msg("Windows Update offers no NVIDIA display driver.")) + '\n';
        }
        const Message policy =
            excluded ? msg("A policy keeps all drivers out of Windows Update.")
                     : msg("Only the drivers that are offered today are hidden. \"gpuready updates "
                           "hide --all-drivers\" blocks every driver update.");
        text += paragraph({}, translated(policy));
    }
    terminal.result(
        {{"managed", managed}, {"all_drivers_excluded", excluded}, {"updates", updates}}, text);
    return {};
}

Result<> changeDriverUpdates(bool hide, bool allDrivers, Terminal& terminal) {
    const Adjusted adjusted =
        TRY(holdBackDriverUpdates(locateHome(), hide, allDrivers, terminal.supervision()));
    terminal.result({{"status", "ok"}, {"changed", adjusted.changed}},
                    translated(adjusted.sentence()) + '\n');
    return {};
}

Result<> runUpdatesHide(const UpdatesChangeArguments& arguments, Terminal& terminal) {
    TRY(terminal.startLog("updates"));
    if (arguments.allDrivers) {
        terminal.note(paragraph({}, translated(excludeDriversExplanation())));
        if (!arguments.yes) {
            TRY(terminal.requireConsent());
        }
    }
    return changeDriverUpdates(true, arguments.allDrivers, terminal);
}

Result<> runUpdatesUnhide(const UpdatesChangeArguments& arguments, Terminal& terminal) {
    TRY(terminal.startLog("updates"));
    return changeDriverUpdates(false, arguments.allDrivers, terminal);
}

} // namespace

Subcommand updatesListSubcommand() {
    return makeSubcommand("list", msg("Lists the NVIDIA display drivers that are offered"),
                          runUpdatesList);
}

Subcommand updatesHideSubcommand() {
    return makeSubcommand("hide", msg("Hides them"), runUpdatesHide);
}

Subcommand updatesUnhideSubcommand() {
    return makeSubcommand("unhide", msg("Shows them again"), runUpdatesUnhide);
}

} // namespace gpuready
