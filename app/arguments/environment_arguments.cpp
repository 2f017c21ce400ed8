#include "app/arguments/subcommands.h"

namespace gpuready {
namespace {

void addCacheCommands(CLI::App& app, CommandLine& line) {
    CLI::App& cache = *addGroup(app, "cache", msg("Shows or frees the room that GPU Ready uses"));
    addCommand(cache, line, "list", msg("Shows the size of each kind, and what can be freed"));
    CLI::App& clean = *addCommand(cache, line, "clean", msg("Removes what nothing needs"));
    addTexts(clean, "KIND", "", line.environments.cacheKinds,
             msg("downloads, partial, uv, pythons or backups; all if none is named"));
    clean.add_flag("--force", line.environments.force,
                   helpFor(msg("Also removes what unfinished runs and undo need")));
    clean.add_flag("--dry-run", line.dryRun, helpFor(msg("Shows what would be freed, and stops")));
    addYesFlag(clean, line);
}

} // namespace

void addEnvironmentCommands(CLI::App& app, CommandLine& line) {
    EnvironmentArguments& own = line.environments;
    CLI::App& env = *addGroup(app, "env", msg("Lists, opens, copies or removes environments"));
    addCatalogFlag(*addCommand(env, line, "list", msg("Lists GPU Ready's and your own")), line);

    CLI::App& shell = *addCommand(env, line, "shell", msg("Starts a shell in which one is active"));
    addText(shell, "--shell", "PROGRAM", own.shell, msg("Another shell, such as powershell"));

    CLI::App& save = *addCommand(env, line, "export",
                                 msg("Writes a lock, requirements.txt, environment.yml and a "
                                     "Dockerfile"));
    addText(save, "-o,--output", "DIR", line.output, msg("Where to put them"));
    addOverwriteFlag(save, line);
    save.add_flag("--offline", own.offline, helpFor(msg("Asks no index for hashes")));
    addText(save, "--index-url", "URL", own.indexUrl, msg("The index to ask for hashes"));
    addCatalogFlag(save, line);

    CLI::App& rebuild =
        *addCommand(env, line, "rebuild", msg("Sets up an export again, for this PC's card"));
    addText(rebuild, "EXPORT", "", line.path, msg("The export's folder, or its lock"))->required();
    addYesFlag(rebuild, line);
    rebuild.add_flag(
        "--dry-run", line.dryRun,
        helpFor(msg("Asks the mirrors, shows the sizes and package changes, and stops")));
    addAnswerFlags(rebuild, line);

    CLI::App& remove = *addCommand(env, line, "remove", msg("Removes one that GPU Ready made"));
    addYesFlag(remove, line);
    for (CLI::App* command : {&shell, &save, &remove}) {
        addText(*command, "ENV", "", line.environment, msg("The environment's folder"))->required();
    }
    addCacheCommands(app, line);
}

} // namespace gpuready
