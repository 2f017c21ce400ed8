#pragma once

#include "core/base/json/typed_json.h"

namespace gpuready {

inline constexpr qint64 maxTypedFileBytes = 1'000'000;

/// Text as Notepad, PowerShell or an editor saved it: UTF-8, UTF-16 or UTF-32 with or without a
/// mark, GBK, or this computer's ANSI code page. Lines end in "\n".
[[nodiscard]] QString decodeText(const QByteArray& bytes);

/// Reads a file that a user typed or saved. Every failure is bad input.
[[nodiscard]] Result<QString> readTypedText(const QString& path);
[[nodiscard]] Result<TypedJson> readTypedJson(const QString& path);

} // namespace gpuready
