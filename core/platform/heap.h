// Keeps the memory of downloads from growing.
#pragma once

namespace gpuready {

/// Has large blocks go back to the system when they are freed. Otherwise each download thread would
/// keep the largest burst that it ever received, and memory would grow with the file.
void returnLargeBlocks();

} // namespace gpuready
