#include "app/dispatch.h"

#include "app/parser/parser.h"
#include "core/install/run/workspace.h"
#include "core/install/undo/runs_to_undo.h"

#include <algorithm>

namespace gpuready {
namespace {

struct ChosenCommand {
    const Subcommand* command = nullptr;
    QString fullName; ///< "cuda use"
};

void declareCommands(const std::vector<Subcommand>& commands, Flags parent, const QString& prefix,
                     ChosenCommand& chosen) {
    for (const Subcommand& command : commands) {
        const QString fullName = prefix + command.name;
        if (command.members.empty()) {
            const auto choose = [&chosen, &command, fullName] { chosen = {&command, fullName}; };
            command.arguments->declare(parent.addCommand(command.name, command.help, choose));
        } else {
            declareCommands(command.members, parent.addGroup(command.name, command.help),
                            fullName + ' ', chosen);
        }
    }
}

/// The parser would only call a misspelt command an unexpected argument.
Result<> requireKnownCommand(const std::vector<Subcommand>& commands,
                             const QStringList& arguments) {
    if (arguments.isEmpty() || arguments.first().startsWith('-')) {
        return {};
    }
    QStringList shownNames;
    for (const Subcommand& command : commands) {
        if (command.name == arguments.first()) {
            return {};
        }
        if (!command.help.isEmpty()) {
            shownNames.append(command.name);
        }
    }
    return fail(Failure::Input, error_code::badArgument,
                msg("There is no command \"%1\".").with(arguments.first()),
                msg("The commands are: %1.").with(shownNames.join(", ")));
}

/// Hands the words after "--" to a command that wants them, and returns what is left to parse.
/// The parser would split "[a,b]" and drop an empty word.
QStringList handOverWordsAfterDashes(const std::vector<Subcommand>& commands,
                                     const QStringList& arguments) {
    QStringList own = ownArguments(arguments);
    for (const QString& word : own) {
        const auto named = std::ranges::find(commands, word, &Subcommand::name);
        if (named == commands.end()) {
            continue;
        }
        if (!named->arguments || named->arguments->wordsAfterDashes() == nullptr) {
            return arguments;
        }
        *named->arguments->wordsAfterDashes() = arguments.mid(own.size() + 1);
        return own;
    }
    return arguments;
}

} // namespace

QStringList ownArguments(const QStringList& arguments) {
    return arguments.mid(0, arguments.indexOf("--"));
}

Result<> dispatch(const std::vector<Subcommand>& commands, const QStringList& arguments,
                  Terminal& terminal) {
    useLanguageIn(ownArguments(arguments));
    TRY(requireKnownCommand(commands, arguments));

    bool machineWide = false;
    ChosenCommand chosen;
    Parser parser("gpuready",
                  msg("GPU Ready sets up a deep-learning framework on this PC's NVIDIA card."));
    parser.expectOneCommand();
    parser.addVersionFlag();
    parser.addJsonFlag();
    parser.flags().addSwitch("--machine-wide", machineWide,
                             msg("Works on what --silent set up for every user"));
    parser.addLanguageFlag();
    declareCommands(commands, parser.flags(), {}, chosen);

    const QString askedFor = TRY(parser.parse(handOverWordsAfterDashes(commands, arguments)));
    if (!askedFor.isEmpty() || chosen.command == nullptr) {
        const QString helpText = askedFor.isEmpty() ? parser.help() : askedFor;
        terminal.result({{"help", helpText}, {"version", GPUREADY_VERSION}}, helpText);
        return {};
    }
    if (machineWide) {
        workForEveryUser();
    }
    if (chosen.command->arguments->isUndoable()) {
        return guardingUndo(chosen.fullName, [&] { return chosen.command->run(terminal); });
    }
    return chosen.command->run(terminal);
}

} // namespace gpuready
