#include "app/arguments/subcommands.h"

namespace gpuready {
namespace {

void addMachineCommands(CLI::App& app, CommandLine& line) {
    CLI::App& cuda =
        *addGroup(app, "cuda", msg("Lists the CUDA Toolkits, or switches between them"));
    addCommand(cuda, line, "list", msg("Lists them, and marks the one on PATH"));
    addText(*addCommand(cuda, line, "use", msg("Puts one first on PATH")), "X.Y", "",
            line.cudaVersion, msg("Its version"))
        ->required();

    CLI::App& updates =
        *addGroup(app, "updates", msg("Keeps Windows Update from replacing the NVIDIA driver"));
    addCommand(updates, line, "list", msg("Lists the NVIDIA display drivers on offer"));
    for (CLI::App* change : {addCommand(updates, line, "hide", msg("Hides them")),
                             addCommand(updates, line, "unhide", msg("Shows them again"))}) {
        change->add_flag("--all-drivers", line.allDrivers,
                         helpFor(msg("The policy for every maker's drivers, instead")));
        addYesFlag(*change, line);
    }
}

void addTuneCommand(CLI::App& app, CommandLine& line) {
    CLI::App& tune = *addCommand(
        app, line, "tune", msg("Shows the settings that matter for training, or changes them"));
    addText(tune, "ENV,--env", "", line.environment, msg("An environment's folder, or its Python"));
    const auto addChoices = [&](const char* name, const char* type, const char* ending,
                                const Message& help) {
        const auto store = [&line, ending](const std::vector<std::string>& choices) {
            for (const std::string& choice : choices) {
                line.tuning.append(QString::fromStdString(choice) + ending);
            }
        };
        return tune.add_option_function<std::vector<std::string>>(name, store, helpFor(help))
            ->type_name(type)
            ->allow_extra_args(false);
    };
    addChoices("--apply", "NAMES", "",
               msg("Changes these settings, or all that are \"recommended\""))
        ->delimiter(',');
    addChoices("--set", "NAME=VALUE", "", msg("Sets a framework's variable in the environment"));
    addChoices("--unset", "NAME", "=", msg("Unsets one"));
    addYesFlag(tune, line);
}

void addRepairCommands(CLI::App& app, CommandLine& line) {
    CLI::App& doctor =
        *addCommand(app, line, "doctor", msg("Finds what is wrong with your environments"));
    CLI::App& explain = *addCommand(app, line, "explain", msg("Names the causes of an error text"));
    CLI::App& repair =
        *addCommand(app, line, "repair", msg("Fixes what doctor finds, and proves the fix"));
    CLI::App& report =
        *addCommand(app, line, "report", msg("Writes one file to send when you ask for help"));
    addText(explain, "FILE", "", line.errorFile, msg("The error or log; - reads standard input"))
        ->required();
    addText(report, "--error", "FILE", line.errorFile, msg("An error or log to include"));
    addText(report, "-o,--output", "FILE", line.output, msg("Where to put it"));
    addOverwriteFlag(report, line);
    addYesFlag(repair, line);
    repair.add_flag("--dry-run", line.dryRun, helpFor(msg("Shows the fixes, and stops")));
    addTexts(repair, "--only", "CAUSE", line.onlyCauses, msg("Fixes only these causes"))
        ->delimiter(',');
    for (CLI::App* command : {&doctor, &repair, &report}) {
        command->add_flag("--deep", line.deep,
                          helpFor(msg("Also looks by running the test computation")));
    }
    for (CLI::App* command : {&doctor, &explain, &repair, &report}) {
        addEnvironmentFlag(*command, line);
        command == &repair ? addAnswerFlags(repair, line) : addCatalogFlag(*command, line);
    }
}

void addLabCommands(CLI::App& app, CommandLine& line) {
    CLI::App& answers = *addGroup(app, "answers", msg("Starts or checks an answer file"));
    CLI::App& init =
        *addCommand(answers, line, "init", msg("Writes a commented one, with its schema"));
    addText(init, "FILE", "", line.path, msg("Where to put it"));
    init.add_option_function<std::string>(
            "--stack", [&line](const std::string& stack) { line.answerFlags["stack"] = stack; },
            helpFor(msg("pytorch (the default), yolo, tensorflow or mxnet")))
        ->type_name("NAME");
    CLI::App& lint =
        *addCommand(answers, line, "check", msg("Refuses a bad one, and changes nothing"));
    addText(lint, "FILE", "", line.answersFile, msg("The answer file"))->required();
    addCatalogFlag(lint, line);

    CLI::App& bundle = *addGroup(app, "bundle", msg("Gathers all that PCs with no internet need"));
    CLI::App& create =
        *addCommand(bundle, line, "create", msg("Makes a bundle, or continues or updates one"));
    CLI::App& verify = *addCommand(bundle, line, "verify", msg("Checks every file of a bundle"));
    for (CLI::App* command : {&create, &verify}) {
        addText(*command, "DIR", "", line.path, msg("The bundle's folder"))->required();
    }
    for (CLI::App* command : {&lint, &create}) {
        addTexts(*command, "--machine", "FILE", line.machineFiles,
                 msg("A PC's profile; may be given several times"))
            ->allow_extra_args(false);
    }
    addTexts(create, "--cards", "NAMES", line.cards,
             msg("Generations, such as pascal,ampere,blackwell,none"))
        ->delimiter(',')
        ->allow_extra_args(false);
    addText(create, "--program", "FILE", line.program, msg("The gpuready.exe to put into it"));
    addYesFlag(create, line);
    addAnswerFlags(create, line);

    addAnswerFlags(*addCommand(app, line, "check",
                               msg("Reports drift from an answer file, and changes nothing")),
                   line);
    CLI::App& fleet =
        *addCommand(app, line, "fleet", msg("Makes one table from many PCs' results"));
    addText(fleet, "DIR", "", line.path, msg("The folder of results"))->required();
    addText(fleet, "--csv", "FILE", line.csvFile, msg("Also writes it for a spreadsheet"));
    addText(fleet, "--html", "FILE", line.htmlFile, msg("Also writes it as a web page"));
    for (CLI::App* command : {&init, &create, &fleet}) {
        addOverwriteFlag(*command, line);
    }
}

} // namespace

void addResumeCommand(CLI::App& app, CommandLine& line) {
    CLI::App* resume = app.add_subcommand(resumeCommand)->group("")->callback([&line] {
        line.command = resumeCommand;
    });
    addText(*resume, "HOME", "", line.homeToResume, {})->required();
}

void addCommands(CLI::App& app, CommandLine& line) {
    addCatalogFlag(*addCommand(app, line, "detect", msg("Describes this PC")), line);

    CLI::App& plan =
        *addCommand(app, line, "plan", msg("Shows what would be done, and why; needs no network"));
    addTexts(plan, "--machine", "FILE", line.machineFiles,
             msg("Plans for the PC that this profile describes"))
        ->expected(1)
        ->allow_extra_args(false);
    addAnswerFlags(plan, line);

    CLI::App& install = *addCommand(app, line, "install",
                                    msg("Carries out the plan, or continues an unfinished one"));
    addYesFlag(install, line);
    install.add_flag("--silent", line.silent,
                     helpFor(msg("Never asks, not even for administrator rights")));
    install.add_flag(
        "--dry-run", line.dryRun,
        helpFor(msg("Asks the mirrors, shows the sizes and package changes, and stops")));
    addAnswerFlags(install, line);

    CLI::App& verify =
        *addCommand(app, line, "verify", msg("Runs the test computation in an environment"));
    addText(verify, "ENV", "", line.environment, msg("The environment's folder"))->required();
    addCatalogFlag(verify, line);

    addYesFlag(*addCommand(app, line, "undo", msg("Takes back the last run")), line);
    addTuneCommand(app, line);
    addMeasureCommands(app, line);
    addJobCommands(app, line);
    addEnvironmentCommands(app, line);
    addRepairCommands(app, line);
    addLabCommands(app, line);
    addMachineCommands(app, line);
    addResumeCommand(app, line);

    CLI::App& download = *addCommand(
        app, line, "download", msg("Fetches one file, continuing where an earlier try stopped"));
    addTexts(download, "URL", "", line.urls, msg("Its address; several are mirrors of it"))
        ->required();
    addText(download, "--sha256", "HEX", line.sha256, msg("The hash that it must have"))
        ->required();
    addText(download, "-o,--output", "FILE", line.output, msg("Where to put it"))->required();
    addOverwriteFlag(download, line);
}

} // namespace gpuready
