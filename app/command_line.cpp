#include "app/command_line.h"

#include "app/arguments/flags.h"
#include "app/arguments/subcommands.h"
#include "core/base/text/address.h"
#include "core/base/text/language.h"
#include "core/base/text/secrets.h"
#include "core/platform/folders.h"

#include <CLI/CLI.hpp>

#include <ranges>

namespace gpuready {
namespace {

/// Looked for by hand, because the help is put into words before anything is parsed.
void useLanguageIn(const QStringList& arguments) {
    QString language;
    for (qsizetype at = 0; at < arguments.size(); ++at) {
        if (arguments[at].section('=', 0, 0) == "--lang") {
            language = arguments[at].contains('=') ? arguments[at].section('=', 1)
                                                   : arguments.value(at + 1);
        }
    }
    useLanguage(language);
}

void translateHelpHeadings(CLI::App& app) {
    app.option_defaults()->group(helpFor(msg("Options")));
    app.set_help_flag("-h,--help", helpFor(msg("Shows this help")));
    app.group(helpFor(msg("Commands")));
    app.get_formatter()->label("Usage", helpFor(msg("Usage")));
    app.get_formatter()->label("Positionals", helpFor(msg("Arguments")));
    app.get_formatter()->label("REQUIRED", helpFor(msg("(required)")));
}

/// A sub-command inherits its help flag, but not that flag's heading.
void groupHelpFlags(CLI::App& app) {
    app.get_help_ptr()->group(helpFor(msg("Options")));
    for (CLI::App* command : app.get_subcommands({})) {
        groupHelpFlags(*command);
    }
}

/// The parser's complaints quote the arguments that it did not expect.
QString withoutSecretsOf(const QStringList& arguments, QString complaint) {
    for (const QString& argument : arguments) {
        complaint.replace(argument, shownAddress(argument));
    }
    QStringList secrets = secretsInCommand(arguments);
    secrets.removeAll(QString());
    return withEachMasked(complaint, secrets);
}

Result<> parseWith(CLI::App& app, const QStringList& arguments, CommandLine& line) {
    groupHelpFlags(app);
    std::vector<std::string> reversed;
    for (const QString& argument : std::views::reverse(arguments)) {
        reversed.push_back(argument.toStdString());
    }
    try {
        app.parse(reversed);
    } catch (const CLI::CallForVersion& version) {
        line.helpText = QString::fromUtf8(version.what()) + '\n';
    } catch (const CLI::CallForHelp&) {
        line.helpText = QString::fromStdString(app.help());
    } catch (const CLI::ParseError& problem) {
        const auto commands = app.get_subcommands();
        const std::string name =
            app.get_name() + (commands.empty() ? "" : ' ' + commands[0]->get_name());
        return fail(Failure::Input, error_code::badArgument,
                    verbatim(withoutSecretsOf(arguments, QString::fromUtf8(problem.what()))),
                    msg("\"%1 --help\" lists what it takes.").with(QString::fromStdString(name)));
    }
    return {};
}

} // namespace

Result<Answers> CommandLine::answers() const {
    Answers merged = answersFile.isEmpty() ? Answers() : TRY(readAnswerFile(answersFile));
    for (auto flag = answerFlags.begin(); flag != answerFlags.end(); ++flag) {
        TRY(overrideAnswer(merged, QString::fromStdString(flag.key()), flag.value()));
    }
    if (fromDownloads) {
        merged.from.append(downloadsFolder());
    }
    return merged;
}

Result<std::optional<Continuation>> CommandLine::wizardStart() const {
    if (homeToResume.isEmpty()) {
        return Continuation{TRY(answers()), catalogFile};
    }
    return takeContinuation(homeToResume);
}

QStringList ownArguments(const QStringList& arguments) {
    return arguments.mid(0, arguments.indexOf("--"));
}

Result<CommandLine> parseCommandLine(const QStringList& arguments) {
    useLanguageIn(ownArguments(arguments));
    CommandLine line;
    CLI::App app(
        helpFor(msg("GPU Ready sets up a deep-learning framework on this PC's NVIDIA card.")),
        "gpuready");
    // Or "/home/me/env" would be read as an option on Windows.
    app.allow_windows_style_options(false);
    translateHelpHeadings(app);
    app.fallthrough();
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", "gpuready " GPUREADY_VERSION,
                         helpFor(msg("Shows the version")));
    app.add_flag("--json")->description(helpFor(msg("Prints one JSON document, also on failure")));
    app.add_flag("--machine-wide", line.machineWide,
                 helpFor(msg("Works on what --silent set up for every user")));
    addLanguageFlag(app);
    addCommands(app, line);

    QStringList commands;
    for (const CLI::App* command : app.get_subcommands({})) {
        commands.append(QString::fromStdString(command->get_name()));
    }
    commands.removeOne(resumeCommand);
    if (const QString word = arguments.value(0, "-");
        !word.startsWith('-') && !commands.contains(word) && word != resumeCommand) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("There is no command \"%1\".").with(word),
                    msg("The commands are: %1.").with(commands.join(", ")));
    }
    // A job's command is kept from the parser, which would split "[a,b]" and drop an empty word.
    const QStringList own = ownArguments(arguments);
    const auto named = std::ranges::find_first_of(own, commands);
    const bool runsJob = named != own.end() && *named == "run";
    line.job.command = runsJob ? arguments.mid(own.size() + 1) : QStringList();
    TRY(parseWith(app, runsJob ? own : arguments, line));
    if (line.command.isEmpty() && line.helpText.isEmpty()) {
        line.helpText = QString::fromStdString(app.help());
    }
    return line;
}

Result<CommandLine> parseWizardCommandLine(const QStringList& arguments) {
    useLanguageIn(arguments);
    CommandLine line;
    CLI::App app(helpFor(msg("The GPU Ready wizard. These flags fill in its answers.")),
                 "gpuready-wizard");
    app.allow_windows_style_options(false);
    translateHelpHeadings(app);
    addLanguageFlag(app);
    app.add_flag("--repair", line.opensRepair, helpFor(msg("Opens on the repair page")));
    addEnvironmentFlag(app, line);
    addAnswerFlags(app, line);
    addResumeCommand(app, line);
    TRY(parseWith(app, arguments, line));
    return line;
}

} // namespace gpuready
