#include "core/platform/binary_input.h"

namespace gpuready {

void useBinaryInput() {}

std::optional<QString> readConsoleText() {
    return std::nullopt;
}

} // namespace gpuready
