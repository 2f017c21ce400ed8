#include "core/install/run/preview.h"

#include "core/base/files/run_lock.h"
#include "core/install/prepare/prepare.h"
#include "core/install/run/earlier_work.h"

#include <algorithm>

namespace gpuready {

Message Preview::downloadSentence() const {
    if (needs.hasUnknownSizes) {
        return msg("Downloads %1, and files whose size the server did not give.")
            .with(sizeText(needs.downloadBytes));
    }
    return needs.downloadBytes == 0 ? msg("Nothing more has to be downloaded.")
                                    : msg("Downloads %1.").with(sizeText(needs.downloadBytes));
}

Message Preview::diskSentence() const {
    const qint64 bytes = needs.homeBytes + needs.environmentBytes;
    return bytes == 0 ? msg("Needs hardly any more disk space.")
                      : msg("Needs about %1 of disk space.").with(sizeText(bytes));
}

std::vector<Message> Preview::replacements() const {
    std::vector<Message> sentences;
    for (const PackageChange& change : changes) {
        std::ranges::copy(change.sentences(), std::back_inserter(sentences));
    }
    return sentences;
}

Result<Preview> previewInstall(const Setup& setup, const Supervision& supervision) {
    TRY(requireInstallable(setup));
    TRY(enterHome(setup.home, !setup.answers.location.isEmpty()));
    QLockFile lock(setup.home.lockFile());
    TRY(takeRunLock(lock));
    std::vector<Message> warnings = setup.plan.warnings;
    const Supervision noting{[&](const Event& event) {
                                 if (const auto* warning = std::get_if<Warning>(&event)) {
                                     warnings.push_back(warning->message);
                                 } else {
                                     supervision.report(event);
                                 }
                             },
                             supervision.stop};
    ArtifactStore store(setup.home.cache(), setup.answers.from, checkingWheels(), noting);
    auto known = planOfUnfinishedRun(setup);
    known = known ? known : planOfFinishedEnvironment(setup);
    Preview preview{known ? *known : TRY(resolveAfresh(setup, store, noting))};
    Plan& plan = preview.plan;
    for (const Message& warning : warnings) {
        if (std::ranges::count(plan.warnings, warning) == 0) {
            plan.warnings.push_back(warning);
        }
    }

    // Neither is written to or started: the steps only look.
    Journal journal = Journal::start(setup.home.journals(), Json::object());
    AdminWorker admin(false, supervision.stop);
    StepContext context{setup.home, store, journal, admin, noting};
    try {
        preview.needs = needsOf(plan.steps, plan.environment, context);
        if (const Step* packages = plan.findStep(step_kind::packages)) {
            preview.changes = packageChangesOf(packages->params);
        }
    } catch (const Json::exception&) {
        preview.needs.hasUnknownSizes = true; // A damaged journal, which the install reports.
    }
    if (const auto room = requireRoomFor(preview.needs, plan.environment, setup.home); !room) {
        preview.noRoom = room.error();
    }
    return preview;
}

Json previewJson(const Preview& preview) {
    Json changes = Json::array();
    for (const PackageChange& change : preview.changes) {
        changes.push_back({{"name", change.name},
                           {"from", textOrNull(change.from)},
                           {"to", textOrNull(change.to)},
                           {"needed_by", change.neededBy}});
    }
    Json json = planJson(preview.plan);
    json.update({{"download_bytes", preview.needs.downloadBytes},
                 {"disk_bytes", preview.needs.homeBytes + preview.needs.environmentBytes},
                 {"package_changes", changes}});
    return json;
}

} // namespace gpuready
