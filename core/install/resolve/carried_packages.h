// Takes the packages of an old environment into the one that replaces it.
#pragma once

#include "core/install/resolve/resolving.h"

namespace gpuready {

/// How the packages of an environment that is being replaced get into the new one.
struct CarriedPackages {
    QMap<QString, QString> fromIndex; ///< Name → the version that is kept if it will do.
    QStringList copied;               ///< The .dist-info of each that no index has.
    std::vector<Message> warnings;
};

/// `metadata` gives each old package's .dist-info folder.
[[nodiscard]] CarriedPackages carriedPackages(const QMap<QString, QString>& metadata,
                                              Resolving& resolving);

} // namespace gpuready
