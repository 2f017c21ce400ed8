// A file to fetch, and checks on its name, hash and addresses.
#pragma once

#include "core/base/json/json.h"

namespace gpuready {

/// A file to fetch.
struct Artifact {
    QString fileName;
    QList<QUrl> urls; ///< Mirrors of it, best first. A file: URL is a copy that the user has.
    QString sha256;   ///< Empty where no hash is published.
    std::optional<qint64> size;
    QList<QUrl> listedOn;          ///< Index pages that may link to further copies.
    QString variant;               ///< Set where a publisher gives different files the same name.
    bool isWantedUnpacked = false; ///< A wheel that is to be installed. It is not stored.

    [[nodiscard]] QString distinctName() const {
        return variant.isEmpty() ? fileName : variant + '-' + fileName;
    }
};

// NOLINTBEGIN(readability-identifier-naming)
void to_json(Json& json, const Artifact& artifact);
void from_json(const Json& json, Artifact& artifact);
// NOLINTEND(readability-identifier-naming)

[[nodiscard]] bool isSha256(const QString& text);
/// A single name that is safe to join to a folder.
[[nodiscard]] bool isPlainFileName(const QString& name);
[[nodiscard]] bool isWebUrl(const QUrl& url);

} // namespace gpuready
