// Estimates a batch size, an image size and a number of workers from a stack's advice.json.
#pragma once

#include "core/model/machine/machine.h"

namespace gpuready {

struct TrainingSettings {
    qint64 batch = 0;
    qint64 imageSize = 0;
    bool mixedPrecision = false;
    qint64 workers = 0;
    qint64 device = -1; ///< The framework's number for the card; below 0 for the CPU.
};

/// What bounds the processes that load data. What is not known is taken as ordinary.
struct WorkerRoom {
    std::optional<qint64> memoryMib;
    bool isCommitLimit = false; ///< When false, `memoryMib` is the RAM.
    std::optional<qint64> threads;
};

[[nodiscard]] WorkerRoom roomOnThisPc(const Machine& machine);

/// A stack's advice.json: the one source of the figures that `advise` and `explain` give.
class TrainingRules {
public:
    static constexpr const char* fileName = "advice.json";

    [[nodiscard]] static Result<TrainingRules> read(const QString& path);
    /// Those of the built-in stack that has them.
    [[nodiscard]] static TrainingRules builtIn();
    [[nodiscard]] static QString builtInPath();

    /// Without the workers. `card` must have its memory.
    [[nodiscard]] TrainingSettings estimateFor(const Gpu& card) const;
    [[nodiscard]] TrainingSettings forCpu() const;
    [[nodiscard]] qint64 workersFor(const WorkerRoom& room) const;
    [[nodiscard]] QString command(const TrainingSettings& settings) const;
    [[nodiscard]] const Json& json() const { return json_; }

private:
    explicit TrainingRules(Json json) : json_(std::move(json)) {}
    [[nodiscard]] qint64 figure(const char* key) const { return member<qint64>(json_, key); }

    Json json_;
};

} // namespace gpuready
