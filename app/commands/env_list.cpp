#include "app/commands/command_list.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/run/workspace.h"
#include "core/toolbox/environments/environment_list.h"

namespace gpuready {
namespace {

struct EnvListArguments : Arguments {
    QString catalogFile;

    void declare(Flags flags) override { addCatalogFlag(flags, catalogFile); }
};

Result<> runEnvList(const EnvListArguments& arguments, Terminal& terminal) {
    const std::stop_token stop = terminal.supervision().stop;
    Json environments = Json::array();
    QString text;
    for (const ListedEnvironment& listed :
         TRY(listEnvironments(TRY(openWorkspace(arguments.catalogFile, {}, stop)), stop))) {
        environments.push_back(listedJson(listed));
        text += (listed.environment.ours ? "* " : "  ") + addressOf(listed.environment) + "\n    " +
                listed.summary() + '\n';
    }
    if (text.isEmpty()) {
        text = translated(msg("No Python environment was found.")) + '\n';
    } else {
        text += '\n' + translated(msg("* Made by GPU Ready")) + '\n';
    }
    terminal.result({{"environments", environments}}, text);
    return {};
}

} // namespace

Subcommand envListSubcommand() {
    return makeSubcommand("list", msg("Lists GPU Ready's environments and your own"), runEnvList);
}

} // namespace gpuready
