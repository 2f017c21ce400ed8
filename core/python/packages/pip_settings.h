// Writes pip's settings and constraints into an environment.
#pragma once

#include "core/python/environment/environment.h"
#include "core/python/environment/own_files.h"

#include <QUrl>

// The user may add to both files, so a change replaces only the lines that GPU Ready wrote.

namespace gpuready {

inline constexpr const char* constraintsFileName = "gpuready-constraints.txt";
[[nodiscard]] QString pipSettingsFileName();

/// File name → text.
using SettingsTexts = QMap<QString, QString>;

/// An empty `index` leaves pip's own. All ASCII, because pip reads them in the ANSI code page.
[[nodiscard]] SettingsTexts pipSettingsFor(const QString& folder, const QUrl& index,
                                           const QStringList& constraints);
/// The same lines, for an environment that is now in `folder`.
[[nodiscard]] SettingsTexts pipSettingsMovedTo(const QString& folder, SettingsTexts texts);

/// `current`, without our lines of `earlier` and with those of `wanted`. A line that the user has
/// removed stays out, and a setting of the user's wins over ours.
[[nodiscard]] QByteArray withOurLinesChanged(const QByteArray& current, const QString& earlier,
                                             const QString& wanted);

struct SettingsChange {
    std::vector<FileToWrite> files; ///< The record of our files comes last.
    QStringList leftAlone;          ///< Files that the user made.
};
[[nodiscard]] SettingsChange changeOfSettings(OwnFiles own, const SettingsTexts& wanted);

/// The value of a key in the environment's pip settings. Empty if it has none. Fails if it is
/// not UTF-8.
[[nodiscard]] Result<QString> pipSettingOf(const PythonEnvironment& environment,
                                           const QString& key);

} // namespace gpuready
