#include "core/lab/silent/leave_result.h"

#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/base/threads.h"
#include "core/lab/fleet/run_result.h"
#include "core/lab/silent/own_results.h"
#include "core/model/answers/user_paths.h"
#include "core/python/environment/receipt.h"

#include <QDateTime>
#include <QSysInfo>

namespace gpuready {
namespace {

RunResult runResultOf(const Answers& answers, const Machine& machine,
                      const Result<Outcome>& outcome) {
    RunResult result{.computer = QSysInfo::machineHostName(),
                     .finished = QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                     .writtenBy = GPUREADY_VERSION,
                     .answersSha256 = answers.fileSha256,
                     .driver = machine.driver.text(),
                     .stack = answers.stack,
                     .environment = answers.dir.isEmpty()
                                        ? QString()
                                        : nativePath(localPath(answers.dir).value_or(QString())),
                     .name = answers.name,
                     .answersFile = nativePath(answers.file)};
    for (const Gpu& gpu : machine.gpus) {
        result.gpus.append(gpu.name);
    }
    if (!outcome) {
        const Error& error = outcome.error();
        result.status = error.isRestart() ? statusRestartNeeded : statusFailed;
        result.errorCode = error.code;
        result.errorMessage = withoutPasswords(causeText(error));
        result.errorHint = withoutPasswords(translated(error.hint));
        return result;
    }
    result.status = statusOk;
    result.stack = outcome->main().stack;
    result.frameworkVersion = outcome->main().verification.frameworkVersion;
    result.pythonVersion = outcome->environment.pythonVersion().text();
    result.verifiedOn = outcome->onCuda() ? "cuda" : "cpu";
    result.environment = nativePath(outcome->environment.folder);
    const auto installed = outcome->environment.installedPackages();
    QStringList packages;
    for (auto it = installed.cbegin(); it != installed.cend(); ++it) {
        packages.append(it.key() + "==" + it.value());
    }
    result.packages = packages.join(' ');
    for (const LeftOut& each : outcome->leftOut) {
        result.leftOut.push_back({each.what, withoutPasswords(translated(each.why))});
    }
    return result;
}

void addNvidiasVersions(RunResult& result, const PythonEnvironment& environment,
                        const Catalog& catalog) {
    const auto receipt = readReceipt(environment);
    const Stack* stack = receipt ? catalog.findStack(receipt->main().stack) : nullptr;
    if (stack == nullptr) {
        return;
    }
    for (const Release& release : catalog.frameworkOf(*stack).releases) {
        const auto build = std::ranges::find(release.builds, receipt->main().build, &Build::id);
        if (release.version.first(2) == receipt->main().version.first(2) &&
            build != release.builds.end() && !build->isCpu()) {
            result.cuda = build->cuda.text();
            result.cudnn = build->cudnn.text();
        }
    }
}

/// False if the share failed, or did not answer in time.
bool writesWithin(std::chrono::milliseconds patience, std::function<Result<>()> write) {
    const auto written = std::make_shared<Result<>>();
    if (!endsWithin(patience, [written, write = std::move(write)] { *written = write(); })) {
        return false;
    }
    if (!*written) {
        logError(written->error());
    }
    return written->has_value();
}

} // namespace

Message leaveResult(const Home& home, const Answers& answers, const Machine& machine,
                    const Catalog& catalog, const Result<Outcome>& outcome, const QString& logPath,
                    std::chrono::milliseconds patience) {
    // The run that is in the way will leave its own.
    if (answers.resultDir.isEmpty() || (!outcome && outcome.error().kind == Failure::Busy)) {
        return {};
    }
    RunResult result = runResultOf(answers, machine, outcome);
    if (outcome) {
        addNvidiasVersions(result, outcome->environment, catalog);
    }
    result.log = nativePath(logPath);
    const auto write = [home, result, folder = answers.resultDir] {
        return localPath(folder).and_then(
            [&](const QString& path) { return OwnResults(home, path).leave(result); });
    };
    if (writesWithin(patience, write)) {
        return {};
    }
    return msg("The result could not be left in %1.").with(nativePath(answers.resultDir));
}

Message reportRemovedEnvironments(const Home& home, const QString& environment,
                                  std::chrono::milliseconds patience) {
    bool isReported = true;
    for (const OwnResults& results : OwnResults::of(home)) {
        isReported =
            writesWithin(patience,
                         [results, environment] { return results.noteRemoved(environment); }) &&
            isReported;
    }
    return isReported ? Message()
                      : msg("The removal could not be recorded in the lab's folder of results.");
}

} // namespace gpuready
