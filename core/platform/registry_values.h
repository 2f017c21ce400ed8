// Reads and writes registry values exactly as they are stored.
#pragma once

#include "core/base/error.h"

namespace gpuready {

/// A value exactly as Windows stores it.
struct RegistryValue {
    static constexpr int plainText = 1;
    static constexpr int expandingText = 2;
    static constexpr int number = 4;
    static constexpr int severalLines = 7;

    int type = plainText;
    QByteArray bytes;

    [[nodiscard]] static RegistryValue ofText(const QString& text, int type = plainText) {
        return {type,
                QByteArray(reinterpret_cast<const char*>(text.utf16()), (text.size() + 1) * 2)};
    }
    [[nodiscard]] static RegistryValue ofNumber(quint32 value) {
        return {number, QByteArray(reinterpret_cast<const char*>(&value), sizeof value)};
    }
    [[nodiscard]] static RegistryValue ofLines(const QStringList& lines) {
        return ofText(lines.join(QChar(0)) + QChar(0), severalLines);
    }
    [[nodiscard]] bool isText() const { return type == plainText || type == expandingText; }
    /// With %VARIABLES% as they are. The stored text may lack its terminator.
    [[nodiscard]] QString text() const { return characters().section(QChar(0), 0, 0); }
    [[nodiscard]] QStringList lines() const {
        return characters().split(QChar(0), Qt::SkipEmptyParts);
    }
    [[nodiscard]] QString characters() const {
        return QString(reinterpret_cast<const QChar*>(bytes.constData()), bytes.size() / 2);
    }
    bool operator==(const RegistryValue&) const = default;
};

inline constexpr const char* machineVariablesKey =
    R"(HKLM\System\CurrentControlSet\Control\Session Manager\Environment)";
inline constexpr const char* userVariablesKey = R"(HKCU\Environment)";

/// `key` starts with HKLM or HKCU. Nothing if it is absent, as it always is on Linux.
[[nodiscard]] std::optional<RegistryValue> readRegistryValue(const QString& key,
                                                             const QString& name);
/// Nothing deletes it. Fails unless it then reads back as given.
[[nodiscard]] Result<> writeRegistryValue(const QString& key, const QString& name,
                                          const std::optional<RegistryValue>& value);
/// Only if it has neither values nor keys.
void removeRegistryKeyIfEmpty(const QString& key);

/// Tells Explorer, so that programs started from now on get the new variables.
void broadcastVariablesChanged();

} // namespace gpuready
