// Finds which of a framework's own index and its mirrors have a build, and deliver it.
#pragma once

#include "core/install/resolve/resolving.h"

#include <span>

namespace gpuready {

using LinksOf = std::function<std::vector<Link>(const QString& package)>;

/// The candidate's wheels in one place; nothing unless all that it must have are there.
[[nodiscard]] std::optional<Lock> wheelsAmong(const LinksOf& linksOf, const Candidate& candidate,
                                              bool tagged, const WheelTarget& target);

/// The first of `candidates` that a host delivers. With `mayPassOver`, one that every host is
/// crawling with gives way to a later one that another host delivers much faster.
[[nodiscard]] std::optional<FrameworkWheels>
onFrameworkIndexes(Resolving& resolving, std::span<const Candidate> candidates, bool mayPassOver);

} // namespace gpuready
