#include "core/base/threads.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QThreadPool>

#include <condition_variable>
#include <mutex>

namespace gpuready {

void forEachInParallel(std::size_t count, std::size_t threads,
                       const std::function<void(std::size_t)>& work) {
    // A pool of its own, since `work` blocks and may call this again.
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(threads));
    for (std::size_t index = 0; index < count; ++index) {
        pool.start([&work, index] { work(index); });
    }
    pool.waitForDone();
}

bool sleepFor(std::chrono::milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

bool endsWithin(std::chrono::milliseconds patience, std::function<void()> work) {
    std::unique_ptr<QThread> thread(QThread::create(std::move(work)));
    thread->start();
    if (thread->wait(QDeadlineTimer(patience))) {
        return true;
    }
    std::ignore = thread.release(); // Deleting a thread that runs would end the program.
    return false;
}

} // namespace gpuready
