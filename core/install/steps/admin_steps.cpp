#include "core/base/files/files.h"
#include "core/install/steps/step_kinds.h"
#include "core/journal/changes.h"
#include "core/platform/folders.h"

#include <QFileInfo>

namespace gpuready {

Result<Json> asAdministrator(const char* kind, const Json& request, StepContext& context) {
    TRY(context.admin.getRights());
    TRY(announceChange(context.journal, "machine", kind, {}, context.journal.id()));
    return context.admin.perform(kind, context.journal.id(), request);
}

Result<qint64> runInstallerOf(const char* kind, const Json& params, const Version& replaced,
                              StepContext& context) {
    // Our checked copy, what that unpacks, and what it installs.
    constexpr qint64 roomPerByte = 4;
    const auto installer = params.at("installer").get<Artifact>();
    const StoredFile file = TRY(context.store.get(installer));
    if (auto room =
            requireFreeSpace(programFilesFolder(), roomPerByte * QFileInfo(file.path).size());
        !room) {
        return fail(Failure::Step, room.error().code, room.error().message,
                    msg("Free some space on the Windows drive, and run this again."));
    }
    TRY(context.admin.getRights());
    TRY(announceChange(context.journal, "vendor-install", kind, replaced,
                       member<Version>(params, "version")));
    const auto reply = context.admin.perform(kind, context.journal.id(),
                                             {{"file", file.path},
                                              {"sha256", file.sha256},
                                              {"cuda", member<Version>(params, "cuda")},
                                              {"clean", member<bool>(params, "clean")},
                                              {"patience", params.at("patience")}});
    if (!reply && reply.error().code == error_code::badSignature) {
        context.store.cache().forget(installer);
    }
    return reply.map([](const Json& it) { return member<qint64>(it, "exit_code"); });
}

std::vector<Artifact> artifactsIn(const Json& params, std::initializer_list<const char*> keys) {
    std::vector<Artifact> artifacts;
    for (const char* key : keys) {
        if (const Json artifact = member<Json>(params, key); !artifact.is_null()) {
            artifacts.push_back(artifact.get<Artifact>());
        }
    }
    return artifacts;
}

Result<> asOptional(const Result<>& outcome, const Json& params, StepContext& context) {
    if (outcome || outcome.error().kind == Failure::Cancelled || member<bool>(params, "required")) {
        return outcome;
    }
    context.supervision.report(Warning{outcome.error().message});
    context.supervision.report(
        Warning{member<Message>(params, "if_skipped", outcome.error().hint)});
    return {};
}

} // namespace gpuready
