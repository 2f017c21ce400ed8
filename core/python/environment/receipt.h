#pragma once

#include "core/journal/journal.h"
#include "core/model/answers/answers.h"
#include "core/python/packages/lock.h"
#include "core/python/verify/verification.h"

namespace gpuready {

/// What an environment was made from and what was proved in it; written into it last.
struct Receipt {
    Json answers;
    QString stack;
    Version frameworkVersion;
    QString build;
    QString cudaScope;
    QStringList requirements; ///< Beyond the framework's own.
    Lock lock;
    VerificationTask task;
    Json verification;
    QStringList softPins; ///< Those that the catalog had when the lock was made.
    /// Otherwise a CPU build was only the best that this PC could do at the time.
    bool cpuWasAskedFor = false;
    QString project;          ///< The requirements, export or answer file that it was made for.
    QStringList projectLines; ///< What that requirements file, and those it includes, asked for.
    QStringList pins;         ///< All that the user asked for and got.
};

[[nodiscard]] QString receiptPath(const PythonEnvironment& environment);
/// Nothing if there is none, or it is damaged or of a later format.
[[nodiscard]] std::optional<Receipt> readReceipt(const PythonEnvironment& environment);
/// Those that it was set up with, or else the defaults.
[[nodiscard]] Answers answersInReceiptOf(const PythonEnvironment& environment);
[[nodiscard]] Result<> writeReceipt(Journal& journal, const PythonEnvironment& environment,
                                    Receipt receipt);

} // namespace gpuready
