// Reads an answer file, which may list several environments.
#pragma once

#include "core/model/answers/answers.h"

#include <vector>

namespace gpuready {

/// The answers of each environment, with the file's other keys as their defaults. At least one.
[[nodiscard]] Result<std::vector<Answers>> readAnswerList(const QString& path);

/// For work that takes one environment. Fails if there are several.
[[nodiscard]] Result<Answers> onlyOneOf(const std::vector<Answers>& list);
[[nodiscard]] Result<Answers> readAnswerFile(const QString& path);

[[nodiscard]] Result<Answers> environmentNamed(const QString& name,
                                               const std::vector<Answers>& list);

/// Refuses two environments with one name or one folder.
[[nodiscard]] Result<> requireDistinct(const std::vector<Answers>& list);

} // namespace gpuready
