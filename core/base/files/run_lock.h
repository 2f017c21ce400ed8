// The lock that keeps two runs from changing things at once.
#pragma once

#include "core/base/error.h"

#include <QLockFile>

namespace gpuready {

/// Fails if a living process holds the lock. One that was killed leaves no obstacle.
[[nodiscard]] inline Result<> takeRunLock(QLockFile& lock) {
    lock.setStaleLockTime(0);
    // Process ids are reused, so ask the system: it lets the file go only if its owner is gone.
    const bool taken = lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
    if (!taken && lock.error() == QLockFile::LockFailedError) {
        return fail(Failure::Busy, error_code::busy,
                    msg("Another run of GPU Ready is in progress."),
                    msg("Wait for it to finish, then run this again."));
    }
    return {};
}

} // namespace gpuready
