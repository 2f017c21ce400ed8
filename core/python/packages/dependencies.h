// What installed packages need of each other, from their own metadata.
#pragma once

#include "core/model/project/requirement.h"

#include <QMap>

namespace gpuready {

struct Dependency {
    QString of; ///< The package that needs it.
    Requirement need;
};

struct Dependencies {
    QStringList packages;        ///< The installed ones among the roots, and all that those need.
    std::vector<Dependency> met; ///< By an installed package, of whatever version.
    std::vector<Dependency> missing;
};

/// `metadata` gives each installed package's .dist-info folder.
[[nodiscard]] Dependencies dependenciesOf(const std::vector<Requirement>& roots,
                                          const QMap<QString, QString>& metadata,
                                          const Version& python);
[[nodiscard]] std::vector<Requirement> requirementsNamed(const QStringList& packages);

/// The installed package that serves for `name`: itself, or a variant such as
/// opencv-python-headless. Empty if there is none.
[[nodiscard]] QString packageServingFor(const QString& name,
                                        const QMap<QString, QString>& metadata);

/// A requirement whose marker rules it out, or cannot be read, is no requirement here.
[[nodiscard]] bool isUnmet(const Requirement& pin, const QMap<QString, QString>& metadata,
                           const Version& python);

} // namespace gpuready
