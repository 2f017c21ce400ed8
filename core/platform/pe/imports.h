// The libraries and symbols that a DLL or program imports.
#pragma once

#include "core/base/error.h"

namespace gpuready {

class PeFile;

struct PeSymbol {
    QByteArray name; ///< Empty for one that goes by its ordinal.
    quint16 ordinal = 0;

    /// The name, or "#12".
    [[nodiscard]] QString text() const {
        return name.isEmpty() ? '#' + QString::number(ordinal) : QString::fromLatin1(name);
    }
    bool operator==(const PeSymbol&) const = default;
};

struct PeImport {
    QString library;
    std::vector<PeSymbol> symbols;
    bool isDelayed = false;

    bool operator==(const PeImport&) const = default;
};

/// The ordinary table, then the delay-load one. Good only while `file` is intact.
[[nodiscard]] std::vector<PeImport> importsOf(PeFile& file);

struct PeImports {
    bool isX64 = false;
    QStringList libraries; ///< Delay-loaded ones too.
};

/// Reads a DLL's or program's import tables. The file is never loaded, and may be any bytes at all.
[[nodiscard]] Result<PeImports> readPeImports(const QString& path);

} // namespace gpuready
