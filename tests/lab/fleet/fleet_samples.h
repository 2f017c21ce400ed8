// Sample results for the fleet's tests.
#pragma once

#include "core/lab/fleet/fleet_table.h"
#include "tests/support/helpers.h"

namespace gpuready {

inline RunResult fleetSuccess(const QString& computer) {
    return {.computer = computer,
            .finished = "2026-09-01T08:30:15Z",
            .writtenBy = "0.1.0",
            .status = statusOk,
            .answersSha256 = QString(64, 'a'),
            .gpus = {"NVIDIA GeForce RTX 2080 Ti"},
            .driver = "441.20",
            .stack = "tensorflow",
            .frameworkVersion = "2.10.1",
            .pythonVersion = "3.10",
            .cuda = "11.2",
            .cudnn = "8.1",
            .verifiedOn = "cuda",
            .environment = "D:\\new\\深度学习",
            .log = "C:\\logs\\install.log"};
}

inline RunResult fleetFailure(const QString& computer, const QString& message) {
    return {.computer = computer,
            .status = statusFailed,
            .errorCode = "disk-full",
            .errorMessage = message,
            .errorHint = "Free some space."};
}

} // namespace gpuready
