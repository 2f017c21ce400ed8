// Reads Python's INI files: pip's settings, pyvenv.cfg and entry_points.txt.
#pragma once

#include "core/base/error.h"

// QSettings cannot read these: it takes a path's backslashes for escapes and commas for lists.

namespace gpuready {

struct IniEntry {
    QString section; ///< Without its brackets.
    QString key;     ///< As it was written.
    QString value;
    qsizetype line = 0;

    /// In lower case and with "-" for "_", as pip compares keys.
    [[nodiscard]] QString plainKey() const { return key.toLower().replace('_', '-'); }
};

/// Each line of the form "key = value" or "key: value".
[[nodiscard]] std::vector<IniEntry> iniEntries(const QString& text);

/// The last value of `plainKey` in any section. Empty if there is none, or no file. Fails only if
/// that value is not UTF-8.
[[nodiscard]] Result<QString> readIniValue(const QString& path, const QString& plainKey);

} // namespace gpuready
