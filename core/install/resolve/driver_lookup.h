// Asks NVIDIA which drivers it has for a card.
#pragma once

#include "core/install/resolve/sources.h"

namespace gpuready {

/// The ids in NVIDIA's list of products, an XML document, that have this card's name.
[[nodiscard]] QList<qint64> productsNamed(const QByteArray& productList, const QString& cardName);
/// The drivers in a reply of NVIDIA's look-up. It publishes no hashes.
[[nodiscard]] std::vector<Download> driversInReply(const QByteArray& reply);

/// Asks NVIDIA. Either gives nothing if NVIDIA does not answer.
[[nodiscard]] QList<qint64> lookUpProducts(const QString& cardName, const Catalog& catalog,
                                           const Sources& sources, const std::stop_token& stop);
[[nodiscard]] std::vector<Download> lookUpDrivers(qint64 product, const Version& windows,
                                                  const Catalog& catalog, const Sources& sources,
                                                  const std::stop_token& stop);

} // namespace gpuready
