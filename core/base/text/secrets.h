// Finds and masks passwords and tokens in text that other programs and people wrote.
#pragma once

#include <QStringList>

namespace gpuready {

inline constexpr const char* maskedSecret = "<removed>";

/// Without what looks secret whoever's it is: passwords, tokens and e-mail addresses.
[[nodiscard]] QString withoutSecrets(QString text);

/// The parts of the paths of the addresses in `text` that look like a token, which some private
/// indexes put there.
[[nodiscard]] QStringList tokensInAddresses(const QString& text);
[[nodiscard]] QString withEachMasked(QString text, const QStringList& secrets);

/// The values that a command gives to options such as "--api-key" and settings such as "token=".
[[nodiscard]] QStringList secretsInCommand(const QStringList& command);
/// The command with those masked, and with each other word as withoutSecrets leaves it.
[[nodiscard]] QStringList commandWithoutSecrets(const QStringList& command);

} // namespace gpuready
