#pragma once

#include "app/command_line.h"

#include <CLI/CLI.hpp>

namespace gpuready {

[[nodiscard]] std::string helpFor(const Message& text);

/// A sub-command's name in `line` starts with its parent's.
CLI::App* addCommand(CLI::App& parent, CommandLine& line, const char* name, const Message& help);
CLI::App* addGroup(CLI::App& app, const char* name, const Message& help);

CLI::Option* addText(CLI::App& app, const char* name, const char* type, QString& target,
                     const Message& help);
CLI::Option* addTexts(CLI::App& app, const char* name, const char* type, QStringList& target,
                      const Message& help);

/// Those that override the answer file, with --answers and --catalog.
void addAnswerFlags(CLI::App& app, CommandLine& line);
void addCatalogFlag(CLI::App& app, CommandLine& line);
void addEnvironmentFlag(CLI::App& app, CommandLine& line);
void addOverwriteFlag(CLI::App& app, CommandLine& line);
void addYesFlag(CLI::App& app, CommandLine& line);
/// Only for the help and the check: the language is chosen before anything is parsed.
void addLanguageFlag(CLI::App& app);

} // namespace gpuready
