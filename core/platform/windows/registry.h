// Reads and lists registry keys.
#pragma once

#include "core/platform/windows/win32.h"

#include <QStringList>

#include <optional>

namespace gpuready::win32 {

/// A key opened for reading. One that does not exist reads as empty.
class RegistryKey {
public:
    RegistryKey(HKEY parent, const QString& path);

    [[nodiscard]] bool exists() const { return key_ != nullptr; }
    [[nodiscard]] RegistryKey child(const QString& path) const { return {key_.get(), path}; }
    [[nodiscard]] QStringList childNames() const;
    [[nodiscard]] QStringList valueNames() const;
    /// An empty name is the key's default value. %VARIABLES% are expanded.
    [[nodiscard]] QString text(const QString& name = {}) const;
    [[nodiscard]] std::optional<DWORD> number(const QString& name) const;

private:
    std::shared_ptr<HKEY__> key_;
};

} // namespace gpuready::win32
