// Reads a framework and its versions from a course's instructions.
#pragma once

#include "core/model/answers/answers.h"
#include "core/model/catalog/catalog.h"

namespace gpuready {

/// What a course's instructions ask for. Empty means that they do not say.
struct CourseChoice {
    QString stack;
    Version stackVersion;
    std::vector<Requirement> packages; ///< The framework's version, under a library such as YOLO.
    Version python;
    Version cuda;
};

/// Reads a sentence such as "PyTorch 1.10, CUDA 11.3, Python 3.8", or a pip or conda command.
[[nodiscard]] Result<CourseChoice> readCourseText(const QString& text, const Catalog& catalog);

} // namespace gpuready
