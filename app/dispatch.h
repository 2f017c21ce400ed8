// Parses the command line of `gpuready`, and runs the command that it names.
#pragma once

#include "app/subcommand.h"

namespace gpuready {

/// Those before "--". What follows belongs to the user's script.
[[nodiscard]] QStringList ownArguments(const QStringList& arguments);

/// `arguments` is without the program's name.
[[nodiscard]] Result<> dispatch(const std::vector<Subcommand>& commands,
                                const QStringList& arguments, Terminal& terminal);

} // namespace gpuready
