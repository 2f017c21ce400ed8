// Puts a failure into the user's own language, and sets other programs' output aside.
#pragma once

#include "core/base/error.h"
#include "core/repair/explain/finding.h"

namespace gpuready {

struct FailureText {
    std::vector<Message> sentences; ///< What failed, why, and what to do next.
    QString details;                ///< Tracebacks and the like, which are shown only on request.
    std::vector<Finding> findings;  ///< What `explain` makes of those details.
};

[[nodiscard]] FailureText failureTextOf(const Error& error);

/// For the button that takes it.
[[nodiscard]] Message labelOfOffer(const Offer& offer);

} // namespace gpuready
