#include "core/install/steps/vendor_installer.h"

#include "core/base/files/files.h"
#include "core/fetch/store/artifact_store.h"
#include "core/journal/changes.h"
#include "core/platform/folders.h"
#include "core/system/worker/admin_worker.h"
#include "core/system/worker/vendor_installers.h"

#include <QFileInfo>

namespace gpuready {
namespace {

struct ExitCause {
    Message cause;
    Message hint;
};

/// NVIDIA documents no failure codes. The two long ones are from users' reports, the rest Windows'.
ExitCause causeOfExit(qint64 code, const QString& request, const QString& page) {
    constexpr qint64 refusedPackage = 0xE0E00019;
    if (code == refusedPackage && request == admin_request::toolkit) {
        return {msg("It does not know one of the parts that GPU Ready asked it to install."),
                msg("Run the toolkit's installer from %1 yourself, leave out its driver, and run "
                    "this again.")
                    .with(page)};
    }
    const Message restartAndRetry =
        msg("Let Windows Update finish, restart the computer, and run this again.");
    const QMap<qint64, ExitCause> causes{
        {5,
         {msg("It was denied access."),
          msg("Check whether a virus scanner or a policy blocks it.")}},
        {112,
         {msg("The disk is full."),
          msg("Free some space on the Windows drive, and run this again.")}},
        {1602, {msg("It was cancelled."), msg("Run this again.")}},
        {1603, {msg("It had a fatal error."), restartAndRetry}},
        {1618,
         {msg("Another installation is running."),
          msg("Wait for it to finish, then run this again.")}},
        {refusedPackage,
         {msg("It refused one of its own packages, as it does when it finds no card or a newer "
              "version."),
          restartAndRetry}},
        {0xE6000100,
         {msg("It is not made for this card or this Windows."),
          msg("Download the one for this PC from %1, and give it with --from.").with(page)}},
    };
    return causes.value(code, {msg("NVIDIA does not say what that code means."), restartAndRetry});
}

} // namespace

VendorInstaller VendorInstaller::fromJson(const Json& params) {
    VendorInstaller installer{.version = member<Version>(params, "version"),
                              .page = member<QString>(params, "page"),
                              .patienceSeconds = params.at("patience").get<qint64>()};
    if (!params.at("installer").is_null()) {
        installer.file = params.at("installer").get<Artifact>();
    }
    return installer;
}

Json VendorInstaller::toJson() const {
    return {{"installer", file ? Json(*file) : Json()},
            {"version", version},
            {"page", textOrNull(page)},
            {"patience", patienceSeconds}};
}

std::vector<Artifact> VendorInstaller::files() const {
    if (!file) {
        return {};
    }
    return {*file};
}

Result<qint64> VendorInstaller::run(const char* request, Json inputs, const Version& replaced,
                                    StepContext& context) const {
    // Our checked copy, what that unpacks, and what it installs.
    constexpr qint64 roomPerByte = 4;
    const Artifact artifact = file.value_or(Artifact());
    const StoredFile stored = TRY(context.store.get(artifact));
    if (auto room =
            requireFreeSpace(programFilesFolder(), roomPerByte * QFileInfo(stored.path).size());
        !room) {
        return fail(Failure::Step, room.error().code, room.error().message,
                    msg("Free some space on the Windows drive, and run this again."));
    }
    TRY(context.admin.getRights());
    TRY(announceChange(context.journal, vendorInstallChange, request, replaced, version));
    inputs.update(
        {{"file", stored.path}, {"sha256", stored.sha256}, {"patience", patienceSeconds}});
    const auto reply = context.admin.perform(request, context.journal.id(), inputs);
    if (!reply && reply.error().code == error_code::badSignature) {
        context.store.cache().forget(artifact);
    }
    return reply.map([](const Json& it) { return member<qint64>(it, "exit_code"); });
}

Result<> VendorInstaller::runNvidias(const char* request, const Json& inputs,
                                     const Version& replaced, StepContext& context) const {
    context.supervision.report(
        Activity{msg("NVIDIA's installer shows no progress, and may take many minutes")});
    const qint64 code = TRY(run(request, inputs, replaced, context));
    if (code == 0 || nvidiaAsksForRestart(code)) {
        return {};
    }
    const ExitCause exit = causeOfExit(code, request, page);
    const QString shown =
        code > 0xffff ? "0x" + QString::number(code, 16).toUpper() : QString::number(code);
    return fail(
        Failure::Step, error_code::installerFailed,
        msg("NVIDIA's installer failed with code %1.").with(shown), exit.hint,
        {exit.cause, msg("Its log is in %1").with(nativePath(installerLogFolder(request)))});
}

Failed notThereAfterAll(const char* request, const Message& missing) {
    return fail(Failure::Step, error_code::installerFailed, missing,
                msg("Let Windows Update finish, restart the computer, and run this again."),
                {msg("Its log is in %1").with(nativePath(installerLogFolder(request)))});
}

} // namespace gpuready
