// The hidden commands with which the engine and Setup start this program.
#pragma once

#include <optional>

namespace gpuready {

/// The engine starts its own program again, to ask the driver and to work as administrator. Every
/// `main` calls this first, before it shows anything, and exits with the code if there is one.
[[nodiscard]] std::optional<int> runHelperCommand(int& argc, char** argv);

} // namespace gpuready
