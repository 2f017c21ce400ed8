// Reads a small file that a user typed or saved.
#pragma once

#include "core/base/json/typed_json.h"

namespace gpuready {

inline constexpr qint64 maxTypedFileBytes = 1'000'000;

/// Every failure is bad input.
[[nodiscard]] Result<DecodedFile> readTypedText(const QString& path);
[[nodiscard]] Result<TypedJson> readTypedJson(const QString& path);

} // namespace gpuready
