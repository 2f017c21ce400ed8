#include "core/install/plan/cards.h"
#include "core/install/resolve/driver_lookup.h"
#include "core/install/resolve/vendor_files.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

QString chassisOf(const Machine& machine) {
    return machine.isLaptop ? "notebook" : "desktop";
}

bool driverSuits(const Version& driver, const Setup& setup, const Plan& plan) {
    if (!withinBranch(driver, plan.driver.lastBranch)) {
        return false;
    }
    if (setup.answers().driver == Answers::Driver::Exact) {
        return driver == setup.answers().driverVersion;
    }
    const bool isDowngrade =
        plan.driver.action == DriverPlan::Action::Upgrade && driver <= setup.machine.driver;
    return driver >= plan.driver.minimum && !isDowngrade;
}

/// An installer's name says which chassis it is for, if it is for only one.
bool nameSuitsChassis(const QString& name, const Machine& machine) {
    return name.contains(chassisOf(machine)) ||
           (!name.contains("desktop") && !name.contains("notebook"));
}

std::vector<Download> driversFromNvidia(const Setup& setup, const Sources& sources,
                                        const std::stop_token& stop) {
    // The oldest card: a driver that still serves it serves the later ones.
    const Card card = cardsOf(setup.machine, setup.catalog).back();
    const qint64 ofGeneration =
        setup.catalog.generationOf(card.capability).lookupProducts.value(chassisOf(setup.machine));
    const QList<qint64> products = takesGeforceDriver(card) && ofGeneration != 0
                                       ? QList{ofGeneration}
                                       : lookUpProducts(card.name, setup.catalog, sources, stop);
    std::vector<Download> drivers;
    for (const qint64 product : products) {
        std::ranges::copy_if(
            lookUpDrivers(product, Version::parse(setup.machine.osVersion).value_or(Version()),
                          setup.catalog, sources, stop),
            std::back_inserter(drivers), [&](const Download& it) {
                return nameSuitsChassis(it.artifact.fileName, setup.machine);
            });
    }
    return drivers;
}

std::vector<Download> pinnedFor(const QString& chassis, const Setup& setup, const Plan& plan) {
    const Card strongest = cardsOf(setup.machine, setup.catalog).front();
    auto drivers = setup.catalog.downloadsOf(software::driver, OsFamily::Windows);
    std::erase_if(drivers, [&](const Download& it) {
        return it.chassis != chassis ||
               (it.forCard.isEmpty() ? !takesGeforceDriver(strongest)
                                     : it.forCard != strongest.name) ||
               !driverSuits(it.version, setup, plan) ||
               (!it.newestCapability.isEmpty() && strongest.capability > it.newestCapability);
    });
    std::ranges::stable_sort(drivers, std::greater(), &Download::version);
    return drivers;
}

Failed noDriverFound(const Setup& setup, const Plan& plan) {
    const Message cause = setup.answers().driver == Answers::Driver::Exact
                              ? msg("No installer of NVIDIA driver %1 for the %2 was found, in the "
                                    "catalog or at NVIDIA.")
                                    .with(setup.answers().driverVersion, plan.gpus().first())
                              : msg("No installer of NVIDIA driver %1 or newer for the %2 was "
                                    "found, in the catalog or at NVIDIA.")
                                    .with(plan.driver.minimum, plan.gpus().first());
    return fail(Failure::Step, error_code::noDriverSource, cause,
                msg("Download the one for this PC from %1, and give it with --from.")
                    .with(setup.catalog.driverPage.toString()));
}

} // namespace

bool takesGeforceDriver(const Card& card) {
    static const QRegularExpression names("GeForce|TITAN|^NVIDIA GPU",
                                          QRegularExpression::CaseInsensitiveOption);
    return card.name.contains(names);
}

std::vector<Download> pinnedDrivers(const Setup& setup, const Plan& plan) {
    return pinnedFor(chassisOf(setup.machine), setup, plan);
}

Result<std::optional<Download>> chooseDriver(const Setup& setup, const Plan& plan,
                                             const Sources& sources, VendorFiles& files,
                                             const std::stop_token& stop) {
    std::vector<Download> drivers = pinnedDrivers(setup, plan);
    auto own = TRY(files.ofUser(drivers, [&](const QString& name, const QString&) {
        static const QRegularExpression pattern(R"(^([0-9]{3}\.[0-9]{2})-.*\.exe$)");
        const Version version = Version::parse(pattern.match(name).captured(1)).value_or(Version());
        return nameSuitsChassis(name, setup.machine) && driverSuits(version, setup, plan)
                   ? version
                   : Version();
    }));
    if (own) {
        return own;
    }
    const bool wantsLatest = setup.answers().driver == Answers::Driver::Latest;
    if (drivers.empty() || wantsLatest ||
        cardsOf(setup.machine, setup.catalog).front().newerThanCatalog) {
        std::ranges::copy_if(
            driversFromNvidia(setup, sources, stop), std::back_inserter(drivers),
            [&](const Download& it) { return driverSuits(it.version, setup, plan); });
        std::ranges::stable_sort(drivers, std::greater(), &Download::version);
        drivers.resize(std::min<std::size_t>(drivers.size(), 1));
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    // The desktop package is reported to install on laptops too, and it has a known hash.
    if (drivers.empty() && setup.machine.isLaptop) {
        drivers = pinnedFor("desktop", setup, plan);
    }
    if (!drivers.empty()) {
        return files.toFetch(drivers);
    }
    if (wantsLatest && plan.driver.action == DriverPlan::Action::Upgrade &&
        setup.machine.driver >= plan.driver.minimum) {
        return std::nullopt;
    }
    return noDriverFound(setup, plan);
}

} // namespace gpuready
