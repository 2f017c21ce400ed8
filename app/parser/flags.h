// Declares a command's flags in Qt's types, so that only this folder compiles CLI11.
#pragma once

#include "core/base/error.h"

#include <functional>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace gpuready {

/// A flag or positional argument that has been declared. Its rules can be chained.
class Flag {
public:
    explicit Flag(CLI::Option* option) : option_(option) {}

    Flag required() const;
    Flag needs(Flag other) const;
    Flag excludes(Flag other) const;
    /// A list takes one value each time that the flag is given, and not the words after it.
    Flag oneValueAtATime() const;
    /// Refuses a second value.
    Flag onlyOnce() const;
    Flag splitAtCommas() const;
    Flag numberFrom(double least, double most) const;
    Flag wholeNumberFrom(int least, int most) const;

private:
    CLI::Option* option_;
};

/// Where one command's flags are declared, in the order in which its help lists them.
///
/// `name` is "--flag", "-f,--flag", or "NAME" for a positional argument. `type` stands for the
/// value in the help. A target must outlive the parsing, and keeps its value if it is not given.
class Flags {
public:
    explicit Flags(CLI::App* app) : app_(app) {}

    Flag addSwitch(const QString& name, bool& target, const Message& help) const;
    Flag addSwitch(const QString& name, std::function<void()> turnOn, const Message& help) const;
    Flag addText(const QString& name, const char* type, QString& target, const Message& help) const;
    Flag addText(const QString& name, const char* type,
                 const std::function<void(const QString&)>& store, const Message& help) const;
    Flag addTexts(const QString& name, const char* type, QStringList& target,
                  const Message& help) const;
    Flag addTexts(const QString& name, const char* type,
                  const std::function<void(const QStringList&)>& store, const Message& help) const;
    Flag addNumber(const QString& name, const char* type, int& target, const Message& help) const;
    Flag addNumber(const QString& name, const char* type, double& target,
                   const Message& help) const;

    /// `chosen` is called once its flags are stored. One with no `help` is left out of the help.
    [[nodiscard]] Flags addCommand(const QString& name, const Message& help,
                                   std::function<void()> chosen) const;
    /// A command that must be followed by one of its own commands.
    [[nodiscard]] Flags addGroup(const QString& name, const Message& help) const;

private:
    CLI::App* app_;
};

} // namespace gpuready
