// Parses a program's arguments into the flags that were declared, and words its help.
#pragma once

#include "app/parser/flags.h"

#include <memory>

namespace gpuready {

/// Call it before a Parser is made, because the help is translated as it is declared.
void useLanguageIn(const QStringList& arguments);

class Parser {
public:
    Parser(const char* program, const Message& description);
    ~Parser();

    /// At most one command may be given, and the program's own flags may come after it.
    void expectOneCommand();
    void addVersionFlag();
    /// These two store nothing, since they are looked for before anything is parsed.
    void addJsonFlag();
    void addLanguageFlag();
    [[nodiscard]] Flags flags() { return Flags(app_.get()); }

    /// `arguments` is without the program's name. Gives the text to show if the help or the
    /// version was asked for, and otherwise an empty one.
    [[nodiscard]] Result<QString> parse(const QStringList& arguments);
    [[nodiscard]] QString help() const;

private:
    std::unique_ptr<CLI::App> app_;
};

} // namespace gpuready
