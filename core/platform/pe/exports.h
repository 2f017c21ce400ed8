// The symbols that a DLL exports.
#pragma once

#include "core/platform/pe/imports.h"

#include <QHash>

namespace gpuready {

struct PeExport {
    qint64 address = 0;
    QByteArray forwarder; ///< "library.name" or "library.#12", when another library has the code.

    /// The forwarder, as the import that it amounts to.
    [[nodiscard]] PeImport forwardedImport() const;
};

class PeExports {
public:
    PeExports() = default;
    /// Good only while `file` is intact.
    explicit PeExports(PeFile& file);

    /// Null if there is none. Names are case-sensitive.
    [[nodiscard]] const PeExport* find(const PeSymbol& symbol) const;

private:
    qint64 firstOrdinal_ = 0;
    QList<PeExport> byOrdinal_;
    QHash<QByteArray, qint64> indexByName_;
};

} // namespace gpuready
