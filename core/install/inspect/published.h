// The records by which every user finds the environments that an administrator has set up.
#pragma once

#include "core/base/files/home.h"
#include "core/model/answers/answers.h"

#include <QMap>

#include <vector>

namespace gpuready {

/// Every user can read it, so it holds no password.
struct PublishedEnvironment {
    QString name;
    QString folder;
    QString indexUrl;
    QString mirror;
    QString bundle;
    QMap<QString, QString> files; ///< The hash of each file of its menu entry and its kernel.
    bool needsPassword =
        false; ///< Its index or bundle does. It is worked out when the record is written.
};

/// Those of the machine's home, and of this process's own. Some may have been removed since.
[[nodiscard]] std::vector<PublishedEnvironment> publishedEnvironments();

[[nodiscard]] std::optional<PublishedEnvironment> findPublished(const QString& folder);

/// It is the lab's, and this process has no right to change it.
[[nodiscard]] bool isOnlyToBeUsed(const QString& folder);

/// Changes nothing if the record says this already.
[[nodiscard]] Result<> writePublished(const PublishedEnvironment& published);
void removePublished(const QString& folder);

/// `given`, with the index, mirror and bundle of this PC's lab, unless it names a source itself.
[[nodiscard]] Answers withLabsSources(Answers given);

} // namespace gpuready
