#include "core/system/tuning/page_file.h"

#include "core/journal/changes.h"
#include "core/platform/system.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

constexpr const char* memoryKey =
    R"(HKLM\System\CurrentControlSet\Control\Session Manager\Memory Management)";
constexpr qint64 gib = 1024;

std::optional<QStringList> memoryKeyLines(const char* name) {
    const auto value = readRegistryValue(memoryKey, name);
    return value ? std::optional(value->lines()) : std::nullopt;
}

bool isOnDrive(const PageFile& file, const Drive& drive) {
    return file.drive == drive.letter || (file.drive == "?:" && drive.holdsWindows);
}

/// Windows stops a file of its own at 3 × the memory, and at an eighth of the drive.
qint64 largestSizeOf(const PageFile& file, const std::vector<Drive>& drives, qint64 memoryMib) {
    const auto drive =
        std::ranges::find_if(drives, [&](const Drive& it) { return isOnDrive(file, it); });
    if (drive == drives.end()) {
        return 0;
    }
    const qint64 limit = file.maximumMib > 0
                             ? file.maximumMib
                             : std::min(std::max(3 * memoryMib, 4 * gib), drive->totalMib / 8);
    return std::min(limit, drive->freeMib + drive->pageFileMib);
}

/// What a page file may take there, leaving enough for Windows' updates and a few wheels.
qint64 pageFileRoomOn(const Drive& drive) {
    return drive.freeMib + drive.pageFileMib - (10 * gib);
}

Message pageFilesNow(const std::vector<PageFile>& files, qint64 largestMib) {
    if (files.empty()) {
        return msg("Off");
    }
    const bool isManaged = std::ranges::count(files, 0, &PageFile::maximumMib) > 0;
    if (isManaged) {
        return msg("Managed by Windows, with disk space for %1 MiB").with(largestMib);
    }
    return msg("At most %1 MiB").with(largestMib);
}

/// Files on other drives stay, since Windows needs one on its own drive for a crash dump.
QStringList linesWith(const QString& line, const Drive& drive, const std::vector<PageFile>& files,
                      const std::vector<Drive>& drives) {
    const auto windows = std::ranges::find(drives, true, &Drive::holdsWindows);
    QStringList lines;
    for (const PageFile& file : files) {
        if (!isOnDrive(file, drive)) {
            const bool isAutomatic = file.drive == "?:" && windows != drives.end();
            lines.append(isAutomatic ? windows->letter + R"(\pagefile.sys 0 0)" : file.line);
        }
    }
    return lines << line;
}

} // namespace

std::vector<PageFile> parsePageFiles(const QStringList& lines) {
    static const QRegularExpression sizes(R"( ([0-9]+) +([0-9]+) *$)");
    std::vector<PageFile> files;
    for (const QString& line : lines) {
        const auto match = sizes.match(line);
        if (!line.trimmed().isEmpty()) {
            files.push_back({line.left(2).toUpper(), match.captured(1).toLongLong(),
                             match.captured(2).toLongLong(), line});
        }
    }
    return files;
}

std::optional<std::vector<PageFile>> configuredPageFiles() {
    const auto lines = memoryKeyLines("PagingFiles");
    return lines ? std::optional(parsePageFiles(*lines)) : std::nullopt;
}

bool isPageFileInUse() {
    return !memoryKeyLines("ExistingPageFiles").value_or(QStringList()).isEmpty();
}

PageFileAdvice advisePageFile(const std::vector<PageFile>& files, const std::vector<Drive>& drives,
                              qint64 memoryMib) {
    using enum TweakState::Advice;
    const qint64 enough = memoryMib * 3 / 2;
    qint64 largest = 0;
    for (const PageFile& file : files) {
        largest += largestSizeOf(file, drives, memoryMib);
    }
    const Message now = pageFilesNow(files, largest);
    const bool isAmpleWithMemory = largest > 0 && largest + memoryMib >= 96 * gib;
    if (largest >= enough || isAmpleWithMemory) {
        return {{Fine, now, now}};
    }
    const auto drive = std::ranges::max_element(drives, {}, [&](const Drive& it) {
        return std::tuple(std::min(pageFileRoomOn(it), enough), it.isSolidState, it.holdsWindows);
    });
    const qint64 maximum =
        drive == drives.end() ? 0 : std::min(3 * memoryMib, pageFileRoomOn(*drive));
    if (maximum < std::min(enough, 4 * gib)) {
        return {{Unavailable, now, now,
                 msg("No drive has enough free space for a larger one. Free some space, or use "
                     "fewer data-loading workers.")}};
    }
    const Message whatFits = msg(
        "No drive has enough free space for 1.5 times the memory, so this is the size that fits.");
    // The margin keeps a file that we sized from being offered again as free space varies.
    if (maximum < std::min(enough, largest * 5 / 4)) {
        return {{Fine, now, now, whatFits}};
    }
    const qint64 initial = maximum >= enough ? enough : maximum / 2;
    Message note;
    if (maximum < enough) {
        note = whatFits;
    } else if (!drive->isSolidState) {
        note =
            msg("No SSD with enough free space was found. A hard disk works too, but more slowly.");
    }
    const QString line =
        QString(R"(%1\pagefile.sys %2 %3)").arg(drive->letter).arg(initial).arg(maximum);
    return {
        {Recommended, now, msg("%1 to %2 MiB on %3").with(initial, maximum, drive->letter), note},
        linesWith(line, *drive, files, drives)};
}

PageFileAdvice advisePageFileHere() {
    const auto files = configuredPageFiles();
    if (!files) {
        return {{TweakState::Advice::Unavailable, msg("Unknown"), msg("Unknown"),
                 msg("Windows does not say how this is set.")}};
    }
    return advisePageFile(*files, internalDrives(), systemFacts().memoryMib);
}

Result<> enlargePageFile(Journal& journal) {
    const PageFileAdvice advice = advisePageFileHere();
    if (!advice.state.canChange()) {
        return {};
    }
    return changeRegistryValue(journal, memoryKey, "PagingFiles",
                               RegistryValue::ofLines(advice.lines));
}

} // namespace gpuready
