// Masks user names, home folders and secrets in text that will be shared.
#pragma once

#include <QStringList>

namespace gpuready {

/// Without user names, home folders and what withoutSecrets masks. `names` are this PC's user
/// names, home folders and computer name. Versions and labelled hashes stay.
[[nodiscard]] QString withoutPersonalDetails(QString text, const QStringList& names);

} // namespace gpuready
