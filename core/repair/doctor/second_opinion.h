// Sharpens what an error's text suggests with facts about the card and the environment.
#pragma once

#include "core/repair/doctor/diagnosis.h"

namespace gpuready {

/// The findings of an error text, with advice that fits the card it names.
[[nodiscard]] std::vector<Finding> explainAlone(std::vector<Finding> findings);
/// The same, where what was found in the environment settles what the text cannot.
[[nodiscard]] std::vector<Finding> explainWithFacts(const std::vector<Finding>& suspected,
                                                    const Diagnosis& diagnosis,
                                                    const Machine& machine);

} // namespace gpuready
