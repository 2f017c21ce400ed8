#include "app/commands/install_silently.h"

#include "app/reports.h"
#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/install/run/homes.h"
#include "core/lab/silent/leave_result.h"
#include "core/lab/silent/provision.h"
#include "core/platform/console.h"
#include "core/toolbox/cache/cache_trimming.h"
#include "core/toolbox/environments/every_user.h"

namespace gpuready {
namespace {

/// The environment works without it, so a failure is only a warning.
void offerOrWarn(Outcome& outcome, const Answers& answers) {
    if (const Result<> offered = offerToEveryUser(outcome.environment, answers, locateHome());
        !offered) {
        logError(offered.error());
        outcome.warnings.push_back(offered.error().message);
    }
}

} // namespace

Result<> installSilently(const std::vector<WantedEnvironment>& wanted, Terminal& terminal) {
    TRY(enterHomeForSilentRun(wanted.front().answers));
    TRY(terminal.startLog("install"));
    const std::stop_token stop = stopOnInterrupt();
    std::vector<Result<Outcome>> outcomes = provision(wanted, terminal.logPath(), {.stop = stop});

    std::vector<Answers> list;
    std::vector<Report> reports;
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        list.push_back(wanted[at].answers);
        if (outcomes[at] && isForEveryUser()) {
            offerOrWarn(*outcomes[at], list.back());
        }
        reports.push_back(Report::of(
            outcomes[at].map([](const Outcome& it) { return Report{outcomeJson(it)}; })));
    }
    withdrawRemovedEnvironments();
    if (std::ranges::any_of(outcomes,
                            [](const Result<Outcome>& it) { return it && it->changed; })) {
        if (const Result<> trimmed = trimCache(locateHome(), stop); !trimmed) {
            logError(trimmed.error());
        }
    }
    return showReports(list, reports, terminal);
}

Failed refuseSilently(const AnswerFlags& given, const Error& error, Terminal& terminal) {
    if (!enterHomeForSilentRun({}) || !terminal.startLog("install")) {
        return Failed(error);
    }
    if (auto answers =
            answersFromJson({{"result_dir", member<Json>(given.overrides, "result_dir")}})) {
        answers->file = given.answersFile.isEmpty() ? QString() : absolutePath(given.answersFile);
        std::ignore =
            leaveResult(locateHome(), *answers, {}, {}, Failed(error), terminal.logPath());
    }
    return Failed(error);
}

} // namespace gpuready
