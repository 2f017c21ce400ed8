#include "app/arguments/subcommands.h"
#include "core/toolbox/jobs/job.h"

namespace gpuready {
namespace {

void addEditorCommands(CLI::App& app, CommandLine& line) {
    CLI::App& editor = *addGroup(app, "editor", msg("Connects an environment to your editor"));
    CLI::App* jupyter = addCommand(editor, line, "jupyter", msg("Registers a Jupyter kernel"));
    CLI::App* vscode =
        addCommand(editor, line, "vscode", msg("Sets a VS Code project's interpreter"));
    CLI::App* pycharm = addCommand(editor, line, "pycharm", msg("Shows the steps for PyCharm"));
    CLI::App* terminal =
        addCommand(editor, line, "terminal", msg("Adds a shortcut that opens a terminal in it"));
    for (CLI::App* command : {jupyter, vscode, pycharm, terminal}) {
        addText(*command, "ENV", "", line.environment, msg("The environment's folder"))->required();
    }
    addText(*vscode, "--project", "DIR", line.job.project,
            msg("The project's folder, if it is not the current one"));

    addOverwriteFlag(*jupyter, line);
    addOverwriteFlag(*terminal, line);
    addYesFlag(*jupyter, line);
    const auto storeAs = [&line](const char* key) {
        return [&line, key](const std::string& text) { line.answerFlags[key] = text; };
    };
    jupyter
        ->add_option_function<std::string>(
            "--mirror", storeAs("mirror"),
            helpFor(msg("auto, official, tsinghua, aliyun and so on")))
        ->type_name("NAME");
    jupyter
        ->add_option_function<std::string>(
            "--index-url", storeAs("index_url"),
            helpFor(msg("The only package index to use; \"default\" is pip's own")))
        ->type_name("URL");
    addCatalogFlag(*jupyter, line);
}

void addRunCommand(CLI::App& app, CommandLine& line) {
    JobArguments& job = line.job;
    CLI::App& run = *addCommand(app, line, "run",
                                msg("Runs a script in an environment, with a log and restarts"));
    CLI::Option* environment =
        addText(run, "ENV", "", line.environment, msg("The environment's folder"));
    addTexts(run, "COMMAND", "", job.misplaced,
             msg("After \"--\": a script, -m and a module, or a program, with its arguments"));
    run.add_option("--restarts", job.restarts,
                   helpFor(msg("Starts it again after a failure, up to this many times")))
        ->type_name("N")
        ->check(CLI::Range(0, mostRestarts).description(""))
        ->needs(environment);
    run.add_option("--pause", job.pauseSeconds,
                   helpFor(msg("The wait before each restart; 10 by default")))
        ->type_name("SECONDS")
        ->check(CLI::Range(0, longestPauseSeconds).description(""))
        ->needs(environment);
    addText(run, "--log", "FILE", job.logFile, msg("Adds the output to this file"))
        ->needs(environment);
    CLI::Option* atBoot =
        run.add_flag("--at-boot", job.atBoot,
                     helpFor(msg("Runs it each time that the PC starts, instead of now")))
            ->needs(environment);
    addText(run, "--name", "NAME", job.name, msg("What to call that start-up job"))->needs(atBoot);
    CLI::Option* list = run.add_flag("--list", job.list, helpFor(msg("Lists the start-up jobs")))
                            ->excludes(environment);
    CLI::Option* remove =
        addText(run, "--remove", "NAME", job.toRemove, msg("Removes a start-up job"))
            ->excludes(environment, list);
    addText(run, "--job", "FILE", job.jobFile, msg("Runs a start-up job's file now"))
        ->excludes(environment, list, remove);
    addCatalogFlag(run, line);
}

} // namespace

void addJobCommands(CLI::App& app, CommandLine& line) {
    addRunCommand(app, line);
    addEditorCommands(app, line);
}

} // namespace gpuready
