// Judges whether Windows' page file is large enough for training, and enlarges it.
#pragma once

#include "core/journal/journal.h"
#include "core/platform/drives.h"
#include "core/system/tuning/tweak_state.h"

namespace gpuready {

/// One line of Windows' list. Windows manages one that has no sizes, and on "?:" picks its drive.
struct PageFile {
    QString drive;
    qint64 initialMib = 0;
    qint64 maximumMib = 0;
    QString line;
};

[[nodiscard]] std::vector<PageFile> parsePageFiles(const QStringList& lines);
/// What Windows will use from its next start. Nothing if it does not say.
[[nodiscard]] std::optional<std::vector<PageFile>> configuredPageFiles();
[[nodiscard]] bool isPageFileInUse();

struct PageFileAdvice {
    TweakState state;
    QStringList lines; ///< The whole new list, if the state can change.
};

[[nodiscard]] PageFileAdvice advisePageFile(const std::vector<PageFile>& files,
                                            const std::vector<Drive>& drives, qint64 memoryMib);
[[nodiscard]] PageFileAdvice advisePageFileHere();
/// Needs administrator rights.
[[nodiscard]] Result<> enlargePageFile(Journal& journal);

} // namespace gpuready
