#include "core/platform/heap.h"

namespace gpuready {

// Windows' heap returns large blocks by itself.
void returnLargeBlocks() {}

} // namespace gpuready
