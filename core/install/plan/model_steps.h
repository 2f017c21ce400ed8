// The steps that say where an environment downloads models from, and where it keeps them.
#pragma once

#include "core/install/steps/step.h"
#include "core/model/answers/answers.h"

namespace gpuready {

/// `mirror` is empty for Hugging Face itself.
[[nodiscard]] Step modelMirrorStep(const QString& environment, const QString& mirror);

/// `cache` is empty where the usual folders stay. They need no resolving.
[[nodiscard]] std::vector<Step> modelStepsOf(const QString& environment, const Answers& answers,
                                             const QString& cache);

} // namespace gpuready
