#include "core/lab/silent/own_results.h"

#include "core/base/files/files.h"
#include "core/platform/sha256.h"
#include "core/platform/system.h"
#include "core/python/environment/environment.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QSysInfo>

#include <ranges>

namespace gpuready {
namespace {

constexpr const char* folderNote = "/folder.txt";
/// A file that was deleted leaves a gap among the numbers.
constexpr int widestGap = 3;

bool isSameText(const QString& one, const QString& other) {
    return !one.isEmpty() &&
           one.compare(other,
                       hostOs == OsFamily::Windows ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0;
}

/// A run that fails early does not know its folder. In doubt both stay, so that no failure is lost.
bool isOfSameEnvironment(const RunResult& old, const RunResult& now) {
    const bool isOfSameFile = isSameText(old.answersFile, now.answersFile);
    if (!old.environment.isEmpty() && !now.environment.isEmpty()) {
        return isSameText(old.environment, now.environment) ||
               (isOfSameFile && isSameText(old.name, now.name));
    }
    if (!old.name.isEmpty() && !now.name.isEmpty()) {
        return isSameText(old.name, now.name);
    }
    const bool knowsNoFile =
        old.answersFile.isEmpty() && (now.name.isEmpty() || old.environment.isEmpty());
    return isOfSameFile || knowsNoFile || isSameText(old.answersSha256, now.answersSha256);
}

bool saysTheSame(RunResult old, const RunResult& now) {
    old.finished = now.finished;
    old.log = now.log;
    return old == now;
}

} // namespace

OwnResults::OwnResults(const Home& home, QString folder)
    : folder_(std::move(folder)),
      copies_(home.results() + '/' + sha256Of(folder_.toUtf8()).left(16)),
      computer_(QSysInfo::machineHostName()) {}

std::vector<OwnResults> OwnResults::of(const Home& home) {
    std::vector<OwnResults> all;
    for (const QFileInfo& copies :
         QDir(home.results()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const QString folder = QString::fromUtf8(fileContents(copies.filePath() + folderNote));
            !folder.isEmpty()) {
            all.emplace_back(home, folder);
        }
    }
    return all;
}

std::vector<OwnResults::Slot> OwnResults::takenSlots() const {
    std::vector<Slot> taken;
    for (int number = 1; number <= (taken.empty() ? 0 : taken.back().number) + widestGap;
         ++number) {
        const QString name = '/' + resultFileName(computer_, number);
        if (const auto result = readRunResult(copies_ + name).or_else([&](const Error&) {
                return readRunResult(folder_ + name);
            })) {
            taken.push_back({number, *result});
        }
    }
    return taken;
}

Result<> OwnResults::write(const RunResult& result, int slot) const {
    // A PC that is finished changes none of its own files.
    const auto copy = readRunResult(copies_ + '/' + resultFileName(computer_, slot));
    if (!copy || result.status != statusOk || !saysTheSame(*copy, result)) {
        TRY(writeFile(copies_ + folderNote, folder_.toUtf8()));
        TRY(writeRunResult(copies_, result, slot));
    }
    return writeRunResult(folder_, result, slot);
}

Result<> OwnResults::leave(const RunResult& result) const {
    const std::vector<Slot> taken = takenSlots();
    std::vector<Slot> earlier;
    std::ranges::copy_if(taken, std::back_inserter(earlier),
                         [&](const Slot& it) { return isOfSameEnvironment(it.result, result); });
    int number = 1;
    while (std::ranges::count(taken, number, &Slot::number) > 0) {
        ++number;
    }
    if (earlier.empty()) {
        return write(result, number);
    }
    std::ranges::stable_partition(
        earlier, [&](const Slot& it) { return it.result.environment == result.environment; });
    TRY(write(result, earlier.front().number));
    for (const Slot& outdated : earlier | std::views::drop(1)) {
        if (outdated.result.environment.isEmpty() ||
            isSameText(outdated.result.answersFile, result.answersFile)) {
            QFile::remove(folder_ + '/' + resultFileName(computer_, outdated.number));
            QFile::remove(copies_ + '/' + resultFileName(computer_, outdated.number));
        }
    }
    return {};
}

Result<> OwnResults::noteRemoved(const QString& environment) const {
    for (const QFileInfo& copy : QDir(copies_).entryInfoList({"*.json"}, QDir::Files)) {
        RunResult result = readRunResult(copy.filePath()).value_or(RunResult());
        const QString folder = QDir::fromNativeSeparators(result.environment);
        const bool wasThere = result.status == statusOk || isSameText(folder, environment);
        if (!wasThere || result.computer != computer_ ||
            PythonEnvironment::at(folder).kind != PythonEnvironment::Kind::None) {
            continue;
        }
        result = {.computer = computer_,
                  .finished = QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                  .writtenBy = GPUREADY_VERSION,
                  .status = statusRemoved,
                  .answersSha256 = result.answersSha256,
                  .gpus = result.gpus,
                  .driver = result.driver,
                  .environment = result.environment,
                  .name = result.name,
                  .answersFile = result.answersFile};
        const int slot = std::max(1, copy.completeBaseName().section('+', 1).toInt());
        // The copy comes last, so that a later run tries again if the share is away now.
        TRY(writeRunResult(folder_, result, slot));
        TRY(writeRunResult(copies_, result, slot));
    }
    return {};
}

bool OwnResults::showRestoredDisk() const {
    return std::ranges::any_of(takenSlots(), [&](const Slot& slot) {
        const QString name = '/' + resultFileName(computer_, slot.number);
        const RunResult left = readRunResult(folder_ + name).value_or(RunResult());
        const RunResult copy = readRunResult(copies_ + name).value_or(RunResult());
        return (left.status == statusRestartNeeded || left.errorCode == error_code::diskRestored) &&
               left.finished > copy.finished;
    });
}

} // namespace gpuready
