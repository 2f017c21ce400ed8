#include "core/install/run/small_run.h"

#include "core/base/files/run_lock.h"
#include "core/install/run/run_steps.h"

namespace gpuready {

Result<Adjusted> runLooseSteps(const Home& home, const QString& command,
                               const std::vector<Step>& steps, const Supervision& face) {
    QLockFile lock(home.lockFile());
    TRY(takeRunLock(lock));
    Adjusted adjusted;
    const Supervision supervision{[&](const Event& event) {
                                      if (const auto* warning = std::get_if<Warning>(&event)) {
                                          adjusted.warnings.push_back(warning->message);
                                      }
                                      face.report(event);
                                  },
                                  face.stop};
    ArtifactStore store(home.cache(), {}, {}, supervision);
    Journal journal = Journal::start(home.journals(), {{"command", command}, {"steps", steps}});
    AdminWorker admin(true, face.stop);
    StepContext context{home, store, journal, admin, supervision};
    const auto changed = runSteps(steps, home.root, context);
    TRY(journal.end(changed ? "ok" : "abandoned"));
    return changed.map([&](bool any) { return Adjusted{any, adjusted.warnings}; });
}

Result<bool> runChanges(const Home& home, const QString& command,
                        const std::function<Result<>(Journal&)>& change) {
    QLockFile lock(home.lockFile());
    TRY(takeRunLock(lock));
    Journal journal = Journal::start(home.journals(), {{"command", command}});
    const Result<> done = change(journal);
    TRY(journal.end(done ? "ok" : "abandoned"));
    return done.map([&] { return !journal.records("change").empty(); });
}

} // namespace gpuready
