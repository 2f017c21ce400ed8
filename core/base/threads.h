// Runs work side by side, and sleeps until stopped.
#pragma once

#include <QtGlobal>

#include <chrono>
#include <functional>
#include <stop_token>

namespace gpuready {

/// Calls `work` with 0 … count − 1, on up to `threads` threads, and waits for all of them.
/// They are Qt's threads, so `work` may run an event loop.
void forEachInParallel(std::size_t count, std::size_t threads,
                       const std::function<void(std::size_t)>& work);

/// False if it was stopped before the time was up.
bool sleepFor(std::chrono::milliseconds time, const std::stop_token& stop);

/// For work that may hang on a share that does not answer. False if it has not ended in time. It
/// then goes on until the program ends, so it must own all that it uses.
[[nodiscard]] bool endsWithin(std::chrono::milliseconds patience, std::function<void()> work);

} // namespace gpuready
