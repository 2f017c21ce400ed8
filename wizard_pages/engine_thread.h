// Runs the engine's blocking calls, one at a time, away from the window's thread.
#pragma once

#include <QThread>

#include <functional>
#include <memory>
#include <stop_token>

namespace gpuready {

class EngineThread : public QObject {
public:
    EngineThread() = default;
    ~EngineThread() override {
        requestStop();
        if (thread_) {
            thread_->wait();
        }
    }
    Q_DISABLE_COPY_MOVE(EngineThread)

    /// `work(stop_token)` runs on the engine's thread, and `done(its result)` on the window's.
    /// Earlier work is abandoned, and this starts once that has stopped.
    template <typename Work, typename Done> void run(const Work& work, const Done& done) {
        abandon();
        next_ = [work, done](const std::stop_token& stop) -> std::function<void()> {
            return [done, result = work(stop)] { done(result); };
        };
        startNext();
    }

    /// The running work calls this to have `action` called on the window's thread. It is dropped
    /// if that work is abandoned.
    void post(const std::function<void()>& action) {
        later([this, action] {
            if (isWanted_) {
                action();
            }
        });
    }

    /// Nothing more is heard of the running work.
    void abandon() {
        isWanted_ = false;
        next_ = {};
        stop_.request_stop();
    }
    /// The work, running or waiting, still ends with its `done`.
    void requestStop() {
        stop_.request_stop();
        isNextStopped_ = static_cast<bool>(next_);
    }

private:
    void later(std::function<void()> action) {
        QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection);
    }

    void startNext() {
        if (thread_ || !next_) {
            return;
        }
        stop_ = {};
        if (std::exchange(isNextStopped_, false)) {
            stop_.request_stop();
        }
        isWanted_ = true;
        thread_.reset(
            QThread::create([this, job = std::exchange(next_, {}), stop = stop_.get_token()] {
                later([this, done = job(stop)] { finish(done); });
            }));
        thread_->start();
    }

    void finish(const std::function<void()>& done) {
        thread_->wait();
        thread_.reset();
        if (std::exchange(isWanted_, false)) {
            done();
        }
        startNext();
    }

    std::unique_ptr<QThread> thread_;
    std::function<std::function<void()>(const std::stop_token&)> next_;
    std::stop_source stop_;
    bool isWanted_ = false;
    bool isNextStopped_ = false;
};

} // namespace gpuready
