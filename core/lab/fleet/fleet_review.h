// Compares a lab's results with each other, and with what its administrator expects.
#pragma once

#include "core/lab/fleet/fleet_table.h"
#include "core/model/answers/answers.h"

#include <QDateTime>

namespace gpuready {

/// Each part may be empty.
struct Expectation {
    QStringList computers;
    std::vector<Answers> environments; ///< Those that every PC should have.
    QDateTime oldest;                  ///< An earlier result is stale.

    [[nodiscard]] bool isEmpty() const {
        return computers.isEmpty() && environments.empty() && !oldest.isValid();
    }
};

/// Notes each row's problems, and adds a row for each result that is missing.
void review(Fleet& fleet, const Expectation& expected);

} // namespace gpuready
