#include "core/install/plan/no_fit.h"

#include "core/install/plan/release_distance.h"

#include <algorithm>

namespace gpuready {
namespace {

WantedFramework plainRequest(const Stack& stack, const Catalog& catalog) {
    return {.stack = &stack,
            .framework = &catalog.frameworkOf(stack),
            .versions = stack.frameworkVersions};
}

/// "PyTorch 1.10", or "PyTorch".
QString askedFor(const WantedFramework& request) {
    return (request.framework->title + ' ' + request.version.text()).trimmed();
}

/// The best build of the nearest release. `candidates` is not empty.
Candidate nearestTo(const WantedFramework& request, OsFamily os,
                    const std::vector<Candidate>& candidates) {
    for (const Version& version : releasesNearestFirst(request, os)) {
        const auto found = std::ranges::find_if(candidates, [&](const Candidate& it) {
            return it.version.startsWith(version.first(2));
        });
        if (found != candidates.end()) {
            return *found;
        }
    }
    return candidates.front();
}

Message whyNoCard(const Machine& machine, const Catalog& catalog) {
    if (!machine.gpus.empty()) {
        return msg("The %1 is disabled in Device Manager. Enable it to use it.")
            .with(gpuName(machine.gpus.front(), catalog));
    }
    if (!machine.switchedOffGpus.empty()) {
        return switchedOffMessage(machine, catalog);
    }
    if (machine.isWsl) {
        return msg("No NVIDIA card can be seen from WSL. If this PC has one, install its driver in "
                   "Windows, not in WSL.");
    }
    if (!machine.otherGpus.empty()) {
        return msg("This PC has no NVIDIA card, only the %1, and CUDA runs only on NVIDIA's.")
            .with(gpuName(machine.otherGpus.front(), catalog));
    }
    return msg("No NVIDIA card was found in this PC.");
}

Message whyNoKernels(const WantedFramework& request, const Card& card,
                     const std::vector<Candidate>& all) {
    Version oldest;
    for (const Candidate& candidate : all) {
        for (const Version& kernel : candidate.kernels) {
            if (oldest.isEmpty() || kernel < oldest) {
                oldest = kernel;
            }
        }
    }
    if (card.capability.isEmpty()) {
        return msg("The %1 is older than any card that %2 can use.")
            .with(card.name, askedFor(request));
    }
    if (card.capability < oldest) {
        return msg("The %1 (%2, compute capability %3) is too old for %4, which needs %5 or "
                   "higher.")
            .with(card.name, card.generation, card.capability, askedFor(request), oldest);
    }
    return msg("No build of %1 has code for the %2: the card is newer than they are.")
        .with(askedFor(request), card.name);
}

Message whyNoDriver(const WantedFramework& request, const Hardware& hardware,
                    const Version& needed) {
    if (hardware.driverIsFixed()) {
        return hardware.fixedDriver.isEmpty()
                   ? msg("No working NVIDIA driver is installed, and the answers say not to "
                         "install one.")
                   : msg("%1 needs driver %2 or newer on this card, and the answers say to use %3.")
                         .with(askedFor(request), needed, hardware.fixedDriver);
    }
    const Card* limit = hardware.limitingCard();
    return msg("%1 needs driver %2 or newer, but drivers after branch %3 would disable the %4.")
        .with(askedFor(request), needed, hardware.lastBranch().value_or(0),
              limit == nullptr ? QString() : limit->name);
}

} // namespace

Message whyNoCuda(const WantedFramework& request, const Hardware& hardware, const Machine& machine,
                  const Catalog& catalog) {
    if (hardware.cards.empty()) {
        return whyNoCard(machine, catalog);
    }
    const Card& card = hardware.cards.front();
    const auto all = candidatesFor(request, machine.os, catalog);
    if (std::ranges::all_of(all, &Candidate::isCpu)) {
        return noBuildForSystem(askedFor(request), machine.os);
    }
    auto left = all;
    std::erase_if(left, [&](const Candidate& it) { return !it.hasKernelsFor(card.capability); });
    if (left.empty()) {
        return whyNoKernels(request, card, all);
    }
    std::erase_if(left, [&](const Candidate& it) { return !it.allowedBy(request); });
    if (left.empty() && request.cuda.isEmpty() && request.build.isEmpty()) {
        return msg("No build of %1 for Python %2 has code for the %3.")
            .with(askedFor(request), request.python, card.name);
    }
    if (left.empty()) {
        return msg("%1 has no build for CUDA %2 that fits the %3 and these answers.")
            .with(askedFor(request), request.cuda.isEmpty() ? request.build : request.cuda.text(),
                  card.name);
    }
    const Version lowest = std::ranges::min(left, {}, &Candidate::driverFloor).driverFloor;
    return whyNoDriver(request, hardware, std::max(lowest, card.firstDriver));
}

Message whatWouldUseCuda(const WantedFramework& request, const Hardware& hardware, OsFamily os,
                         const Catalog& catalog) {
    Hardware freeDriver = hardware;
    freeDriver.policy = Answers::Driver::Latest;
    if (const auto fit = fitCuda(request, freeDriver, os, catalog)) {
        return msg("It would use the card with driver %1 or newer: set \"driver\" to \"auto\".")
            .with(fit->candidates.front().driverFloor);
    }
    WantedFramework sameVersion = request;
    sameVersion.cuda = sameVersion.python = {};
    sameVersion.build.clear();
    std::vector<WantedFramework> tries{sameVersion, plainRequest(*request.stack, catalog)};
    for (const Stack& stack : catalog.stacks) {
        tries.insert(stack.id == catalog.defaultStack ? tries.begin() + 2 : tries.end(),
                     plainRequest(stack, catalog));
    }
    for (const WantedFramework& other : tries) {
        if (const auto fit = fitCuda(other, freeDriver, os, catalog)) {
            const bool sameStack = other.stack == request.stack;
            const Candidate best = nearestTo(sameStack ? request : other, os, fit->candidates);
            const bool namesVersion = sameStack && other.stack == other.framework;
            return msg("%1 %2 (CUDA %3, Python %4 to %5) would use this card: --stack %6")
                .with(other.framework->title, best.version, best.cuda, best.oldestPython,
                      best.newestPython,
                      other.stack->id + (namesVersion ? "==" + best.version.text() : QString()));
        }
    }
    return {};
}

Failed noSuchRelease(const WantedFramework& request, OsFamily os, const Catalog& catalog) {
    const auto allowed = candidatesFor(request, os, catalog);
    if (!allowed.empty()) {
        const Version oldest = std::ranges::min(allowed, {}, &Candidate::oldestPython).oldestPython;
        const Version newest = std::ranges::max(allowed, {}, &Candidate::newestPython).newestPython;
        return fail(Failure::NoFit, error_code::noSuchPython,
                    msg("%1 does not run on Python %2.").with(askedFor(request), request.python),
                    msg("Choose a Python from %1 to %2, or leave it out.").with(oldest, newest));
    }
    const auto all = candidatesFor(plainRequest(*request.stack, catalog), os, catalog);
    const Candidate nearest = all.empty() ? Candidate() : nearestTo(request, os, all);
    QStringList wanted{request.framework->package + request.versions.textWithoutLocalTags()};
    for (auto it = request.companions.cbegin(); it != request.companions.cend(); ++it) {
        wanted.append(it.key() + it->textWithoutLocalTags());
    }
    return fail(Failure::NoFit, error_code::noSuchRelease,
                (request.framework->hasListedReleases
                     ? msg("No release of %1 in this program's catalog or on the index meets: %2")
                     : msg("No release of %1 that this program knows meets: %2"))
                    .with(request.framework->title, wanted.join(' ')),
                nearestReleaseHint(request.framework->title, nearest.version));
}

Message noBuildForSystem(const QString& framework, OsFamily os) {
    return msg("%1 has no GPU build for %2.")
        .with(framework, os == OsFamily::Windows ? "Windows" : "Linux");
}

Message wslHint(const WantedFramework& request, const Hardware& hardware, OsFamily os,
                const Catalog& catalog) {
    if (os != OsFamily::Windows || hardware.cards.empty()) {
        return {};
    }
    const Card& card = hardware.cards.front();
    const auto servesCard = [&](const Candidate& it) { return it.hasKernelsFor(card.capability); };
    const auto onWindows = candidatesFor(request, os, catalog);
    const auto onLinux = candidatesFor(request, OsFamily::Linux, catalog);
    if (onWindows.empty() || onLinux.empty() || std::ranges::any_of(onWindows, servesCard)) {
        return {};
    }
    if (std::ranges::any_of(onLinux, servesCard)) {
        return msg("%1 would use the %2 under WSL2: run \"wsl --install\", restart, and run GPU "
                   "Ready for Linux inside it. The driver stays in Windows.")
            .with(askedFor(request), card.name);
    }
    // Only a framework that has left Windows behind is still built with code to compile for later
    // cards.
    if (!onWindows.front().isCpu() || onLinux.front().isCpu() ||
        card.capability < std::ranges::min(onLinux.front().kernels)) {
        return {};
    }
    return msg("Under WSL2 (\"wsl --install\"), the Linux build of %1 may use the %2. It has no "
               "code for this card yet, and would compile it at the first start, which can take "
               "half an hour.")
        .with(askedFor(request), card.name);
}

Message switchedOffMessage(const Machine& machine, const Catalog& catalog) {
    return msg("This laptop's %1 is switched off. Plug the laptop in, and choose the Standard or "
               "Hybrid graphics mode in its maker's app.")
        .with(gpuName(machine.switchedOffGpus.front(), catalog));
}

Message nearestReleaseHint(const QString& title, const Version& version) {
    return msg("The nearest is %1 %2.").with(title, version);
}

} // namespace gpuready
