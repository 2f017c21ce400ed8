#include "core/system/worker/vendor_installers.h"

#include "core/base/files/files.h"
#include "core/model/catalog/catalog.h"
#include "core/model/machine/find_compilers.h"
#include "core/platform/display_adapters.h"
#include "core/platform/elevation.h"
#include "core/platform/folders.h"
#include "core/platform/installers.h"
#include "core/platform/restart.h"
#include "core/platform/sha256.h"
#include "core/system/worker/admin_work.h"

#include <algorithm>

namespace gpuready {
namespace {

QString stagedName(const QString& kind) {
    return "gpuready-" + kind + ".exe";
}

Result<> requireTrustedInstaller(const QString& program, const JsonReader& request,
                                 const Catalog& builtIn) {
    const QString kind = request["kind"].text();
    const auto known = builtIn.downloadsOf(kind, OsFamily::Windows);
    const QString sha256 = TRY(sha256OfFile(program));
    // A signature alone would let in any other program of that publisher.
    if (sha256 != request["sha256"].text()) {
        return fail(Failure::Step, error_code::hashMismatch,
                    msg("%1 was changed after it was downloaded, so it was not run.")
                        .with(nativePath(request["file"].text())),
                    msg("Run it again, and it is downloaded again."));
    }
    if (std::ranges::any_of(known,
                            [&](const Download& it) { return it.artifact.sha256 == sha256; })) {
        return {};
    }
    QString publisher = builtIn.nvidia.signer;
    if (kind == admin_request::visualCpp) {
        publisher = known.front().signer;
    } else if (kind == admin_request::buildTools) {
        publisher = builtIn.compilers.buildTools.signer;
    }
    const Signer signer = TRY(trustedSignerOf(program));
    // NVIDIA's certificate of 2022 spells it "Nvidia".
    if (signer.commonName.compare(publisher, Qt::CaseInsensitive) == 0 &&
        signer.organisation.compare(publisher, Qt::CaseInsensitive) == 0) {
        return {};
    }
    return fail(Failure::Step, error_code::badSignature,
                msg("The installer is signed by \"%1\", not by \"%2\", so it was not run.")
                    .with(signer.commonName, publisher),
                msg("Get the file again from its publisher."));
}

QString buildToolsArguments(const Version& cuda, const CompilerFacts& facts) {
    QString arguments;
    if (const QString folder = installedBuildToolsFolder(); !folder.isEmpty()) {
        arguments = "modify --installPath \"" + nativePath(folder) + "\" ";
    }
    // With English, the causes of failed builds can be read from the compiler's messages.
    arguments += "--quiet --wait --norestart --nocache --addProductLang en-US";
    QStringList components = facts.buildTools.components;
    if (const QString older = facts.hostCompilersFor(cuda).olderToolset; !older.isEmpty()) {
        components.append(older);
    }
    return arguments + " --add " + components.join(" --add ");
}

/// The command lines are ours alone; a request only picks one.
Result<QString> installerArguments(const JsonReader& request, const Catalog& builtIn) {
    const QString kind = request["kind"].text();
    if (kind == admin_request::visualCpp) {
        return "/install /quiet /norestart";
    }
    if (kind == admin_request::buildTools) {
        return buildToolsArguments(request["cuda"].version(), builtIn.compilers);
    }
    QStringList packages{"Display.Driver", "-noreboot"};
    if (kind == admin_request::toolkit) {
        packages = builtIn.nvidia.packagesOfToolkit(request["cuda"].version());
    } else if (request["clean"].flag()) {
        packages.append("-clean");
    }
    // With no package named, the toolkit's installer would install everything, its driver too.
    if (packages.isEmpty() ||
        (kind == admin_request::toolkit && request["cuda"].version().size() < 2)) {
        return fail(Failure::Step, error_code::unknownStep,
                    msg("The packages of CUDA %1 are not known.").with(request["cuda"].text()),
                    msg("Use the same version of GPU Ready throughout."));
    }
    TRY(makeFolder(installerLogFolder(kind)));
    return "-s -n " + packages.join(' ') + " -loglevel:6 -log:\"" +
           nativePath(installerLogFolder(kind)) + '"';
}

bool aCardWaitsForRestart() {
    constexpr int restartProblem = 14;
    return std::ranges::count(displayAdapters(), restartProblem, &DisplayAdapter::problemCode) > 0;
}

} // namespace

QString installerLogFolder(const QString& kind) {
    return machineStateFolder() + "/logs/" + kind;
}

bool nvidiaAsksForRestart(qint64 exitCode) {
    return exitCode == 1 || exitCode == 1641 || exitCode == 3010;
}

Result<> requireNoInstallerRunning() {
    for (const char* kind : {admin_request::driver, admin_request::toolkit,
                             admin_request::visualCpp, admin_request::buildTools}) {
        if (isProgramRunning(stagedName(kind))) {
            return fail(
                Failure::Busy, error_code::busy,
                msg("An installer that GPU Ready started (%1) is still running.")
                    .with(stagedName(kind)),
                msg("Wait for it to finish, or restart the computer. Then run this again."));
        }
    }
    return {};
}

Result<Json> runVendorInstaller(const AdminTask& task) {
    const Catalog builtIn = TRY(loadCatalog());
    const QString kind = task.request["kind"].text();
    const QString program = task.staging + '/' + stagedName(kind);
    TRY(requireNoInstallerRunning());
    TRY(copyContents(task.request["file"].text(), program));
    TRY(requireTrustedInstaller(program, task.request, builtIn));
    const QString arguments = TRY(installerArguments(task.request, builtIn));
    const std::chrono::seconds patience(
        task.request["patience"].number().value_or(builtIn.nvidia.installerPatience.count()));

    // Marked first, so that a driver whose install we did not see end also waits for a restart.
    const bool isDriver = kind == admin_request::driver;
    if (isDriver) {
        TRY(setDriverAwaitsRestart(true));
    }
    const auto ended = runInstaller(program, arguments, patience);
    if (ended && !*ended) {
        return fail(Failure::Step, error_code::installerHung,
                    msg("The installer is still running, long after it should have finished. It "
                        "was left alone: "
                        "ending it halfway could break more."),
                    msg("Wait longer, or restart the computer. Then run this again."));
    }
    if (isDriver) {
        TRY(setDriverAwaitsRestart(
            ended && (nvidiaAsksForRestart(**ended) || (**ended == 0 && aCardWaitsForRestart()))));
    }
    return ended.map([](auto exitCode) { return Json{{"exit_code", *exitCode}}; });
}

} // namespace gpuready
