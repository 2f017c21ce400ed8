// Turns the catalog's JSON rows into its types.
#pragma once

#include "core/base/json/json_reader.h"
#include "core/model/catalog/catalog.h"

namespace gpuready {

/// Turns the merged document into typed rows. What is wrong is left in `document.problem()`.
[[nodiscard]] Catalog readCatalogRows(const JsonReader& document);

/// Needs the driver floors to be in `catalog` already.
void readStacks(const JsonReader& document, Catalog& catalog);

} // namespace gpuready
