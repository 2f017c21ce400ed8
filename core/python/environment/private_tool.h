// Unpacks a Python or uv into GPU Ready's own folder.
#pragma once

#include "core/base/files/home.h"
#include "core/fetch/store/artifact_store.h"
#include "core/model/catalog/catalog.h"

namespace gpuready {

/// A Python or uv that lives in our own folder and touches neither PATH nor the registry.
struct PrivateTool {
    Artifact archive;
    QString folder;
    QString program;

    [[nodiscard]] static PrivateTool of(const Download& download, const Home& home);
    [[nodiscard]] bool isUnpacked() const;
    [[nodiscard]] Result<> unpack(ArtifactStore& store, const std::stop_token& stop) const;
};

// NOLINTBEGIN(readability-identifier-naming)
void to_json(Json& json, const PrivateTool& tool);
void from_json(const Json& json, PrivateTool& tool);
// NOLINTEND(readability-identifier-naming)

} // namespace gpuready
