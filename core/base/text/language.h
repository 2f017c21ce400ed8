// Chooses the language of messages.
#pragma once

#include <QStringList>

namespace gpuready {

inline constexpr const char* english = "en";
inline constexpr const char* simplifiedChinese = "zh-CN";

/// The one of ours for someone whose languages these are, favourite first.
[[nodiscard]] QString languageAmong(const QStringList& preferred);
/// From now on translated() gives this language; if empty, the system's. Needs an application.
void useLanguage(const QString& language);
[[nodiscard]] QString currentLanguage();

} // namespace gpuready
