// Writes to the terminal, and hears Ctrl-C.
#pragma once

#include <QString>

#include <cstdint>
#include <stop_token>

namespace gpuready {

enum class Stream : std::uint8_t { Input, Output, Errors };

[[nodiscard]] bool isTerminal(Stream stream);
/// Unicode to a console whatever its code page, UTF-8 to a file or pipe.
void writeTo(Stream stream, const QString& text);
/// From now on Ctrl-C requests a stop through the token instead of ending the program.
[[nodiscard]] std::stop_token stopOnInterrupt();

} // namespace gpuready
