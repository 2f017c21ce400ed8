// The record that a finished environment keeps of itself.
#pragma once

#include "core/journal/journal.h"
#include "core/model/answers/answers.h"
#include "core/python/packages/lock.h"
#include "core/python/verify/import_proof.h"
#include "core/python/verify/verification.h"

namespace gpuready {

struct ProvenComponent {
    QString stack;
    Version version; ///< Of its framework.
    QString build;
    VerificationTask task;
    Json verification;
    bool isMeantForCpu = false;
};

/// What an environment was made from and what was proved in it; written into it last.
struct Receipt {
    Json answers;
    std::vector<ProvenComponent> components; ///< At least one, in the plan's order.
    QString cudaScope;
    QStringList requirements; ///< Beyond the frameworks' own.
    Lock lock;
    QStringList softPins; ///< Those that the catalog had when the lock was made.
    /// Otherwise a CPU build was only the best that this PC could do at the time.
    bool cpuWasAskedFor = false;
    QString project;          ///< The requirements, export or answer file that it was made for.
    QStringList projectLines; ///< What that requirements file, and those it includes, asked for.
    QStringList pins;         ///< All that the user asked for and got.
    ImportTask importTask;
    std::vector<TriedImport> imports; ///< What came of that task. It may have failed.
    std::vector<LeftOut> leftOut;
    /// The `what` of those that the answers and the project's files show, without resolving.
    QStringList leftOutOnReading;
    QString unpackedIn; ///< The project's folder, if it came as a zip.

    [[nodiscard]] const ProvenComponent& main() const { return components.front(); }
};

[[nodiscard]] QString receiptPath(const PythonEnvironment& environment);
/// Nothing if there is none, or it is damaged or of a later format.
[[nodiscard]] std::optional<Receipt> readReceipt(const PythonEnvironment& environment);
/// Those that it was set up with, or else the defaults.
[[nodiscard]] Answers answersInReceiptOf(const PythonEnvironment& environment);
[[nodiscard]] Result<> writeReceipt(Journal& journal, const PythonEnvironment& environment,
                                    Receipt receipt);

} // namespace gpuready
