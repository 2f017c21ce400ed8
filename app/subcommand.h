// What a command of `gpuready` is made of: a name, a line of help, its arguments and its body.
#pragma once

#include "app/parser/shared_flags.h"
#include "app/terminal.h"

#include <concepts>
#include <memory>

namespace gpuready {

/// A command derives from this, with a field for each flag. One without flags uses it as it is.
struct Arguments {
    virtual ~Arguments() = default;

    virtual void declare(Flags /*flags*/) {}
    /// Whether someone who types `undo` next means this command, even if it fails early.
    [[nodiscard]] virtual bool isUndoable() const { return false; }
    /// Where to put the words after "--", untouched by the parser. Null if they are to be parsed.
    [[nodiscard]] virtual QStringList* wordsAfterDashes() { return nullptr; }
};

struct Subcommand {
    QString name;
    Message help;                           ///< Empty for a hidden command.
    std::shared_ptr<Arguments> arguments;   ///< Null for a group.
    std::function<Result<>(Terminal&)> run; ///< With those arguments, once they are parsed.
    std::vector<Subcommand> members;        ///< Of a group.
};

template <std::derived_from<Arguments> Own>
[[nodiscard]] Subcommand makeSubcommand(const QString& name, const Message& help,
                                        Result<> (*run)(const Own&, Terminal&)) {
    const auto arguments = std::make_shared<Own>();
    return {name, help, arguments,
            [arguments, run](Terminal& terminal) { return run(*arguments, terminal); }};
}

/// Such as `env`, of which `env list` is a member.
[[nodiscard]] inline Subcommand makeGroup(const QString& name, const Message& help,
                                          std::vector<Subcommand> members) {
    return {.name = name, .help = help, .members = std::move(members)};
}

} // namespace gpuready
