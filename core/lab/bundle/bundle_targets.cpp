#include "core/lab/bundle/bundle_targets.h"

#include "core/base/text/nearest.h"
#include "core/install/bundle/from_bundle.h"
#include "core/install/prepare/prepare.h"
#include "core/install/prepare/refusals.h"
#include "core/model/machine/machine.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>

namespace gpuready {
namespace {

/// A profile stands for other PCs too, which may lack what this one has.
Workspace bareWorkspaceFor(const BundleTarget& target, const Workspace& here,
                           const Answers& answers) {
    Workspace workspace{here.home, here.catalog, target.machine, false};
    Machine& machine = workspace.machine;
    machine.toolkits.clear();
    machine.visualCppRuntime = {};
    machine.canElevate = true;
    if (machine.os == OsFamily::Windows && answers.interpreter.isEmpty()) {
        machine.pythons.clear();
    }
    std::erase_if(machine.pythons, [&](const PythonInstall& it) {
        return it.interpreter.startsWith(here.home.tools());
    });
    return workspace;
}

/// "RTX 3060", "rtx3060ti", "1060" or "NVIDIA GeForce RTX 4060 Laptop GPU".
std::optional<BundleTarget> targetWithModel(const QString& typed, const Catalog& catalog) {
    static const QRegularExpression pattern(
        R"(^(?:NVIDIA)? *(?:GEFORCE)? *(?:GTX?|RTX)? *([0-9]{3,4})((?: *(?:TI|SUPER|D|V2|LAPTOP|GPU|MOBILE)| +[0-9]{1,2} *GB?)*)$)");
    const QString plain = typed.normalized(QString::NormalizationForm_KC)
                              .toUpper()
                              .replace('-', ' ')
                              .replace('_', ' ')
                              .simplified();
    const auto match = pattern.match(plain);
    for (auto model = catalog.geforceModels.cbegin(); model != catalog.geforceModels.cend();
         ++model) {
        if (match.hasMatch() && model.key().endsWith(' ' + match.captured(1))) {
            BundleTarget target{typed.trimmed(), {}};
            target.machine.isLaptop = plain.contains("LAPTOP") || plain.contains("MOBILE");
            target.machine.gpus = {{.name = "NVIDIA GeForce " + model.key(), .capability = *model}};
            return target;
        }
    }
    return std::nullopt;
}

QList<Version> releasesAllowedBy(const std::vector<Setup>& setups) {
    const Setup& first = setups.front();
    QList<Version> releases;
    for (const Candidate& candidate : candidatesFor(
             *mainFrameworkOf(first.answers(), first.catalog), first.machine.os, first.catalog)) {
        releases.append(candidate.version.first(3));
    }
    for (const Setup& setup : setups) {
        releases.append(setup.plan.main().build.version.first(3));
    }
    std::ranges::sort(releases, std::greater());
    releases.erase(std::ranges::unique(releases).begin(), releases.end());
    return releases;
}

} // namespace

Result<std::vector<BundleTarget>> targetsWithCards(const QStringList& cards,
                                                   const Catalog& catalog) {
    QMap<QString, QList<Version>> capabilities{{"none", {}}};
    for (const PciRange& range : catalog.pciRanges) {
        auto& known =
            capabilities[catalog.generationOf(range.capability).name.section(' ', 0, 0).toLower()];
        if (!known.contains(range.capability)) {
            known.append(range.capability);
        }
    }
    std::vector<BundleTarget> targets;
    for (const QString& typed : cards) {
        if (const auto target = targetWithModel(typed, catalog)) {
            targets.push_back(*target);
            continue;
        }
        const QString name = typed.trimmed().toLower();
        if (name.contains(QRegularExpression("[0-9]"))) {
            return fail(
                Failure::Input, error_code::badArgument,
                msg("There is no GeForce model named \"%1\" in the catalog.").with(typed),
                msg("Write it like \"RTX 3060\". For any other card, save that PC's profile with "
                    "\"gpuready detect --json\", and give it with --machine."));
        }
        if (!capabilities.contains(name)) {
            return fail(
                Failure::Input, error_code::badArgument,
                msg("There is no generation of cards named \"%1\".").with(typed),
                msg("The nearest is \"%1\". The generations are: %2.")
                    .with(nearestWord(name, capabilities.keys()), capabilities.keys().join(", ")));
        }
        BundleTarget& target = targets.emplace_back(BundleTarget{name, {}});
        for (const Version& capability : capabilities[name]) {
            target.machine.gpus.push_back(
                {.name = "NVIDIA GeForce (" + capability.text() + ')', .capability = capability});
        }
    }
    return targets;
}

Result<std::vector<Setup>> setupsFor(const std::vector<BundleTarget>& targets,
                                     const Workspace& workspace, const Answers& answers) {
    std::vector<Setup> unbound;
    for (const BundleTarget& target : targets) {
        auto setup = prepare(bareWorkspaceFor(target, workspace, answers), answers, {});
        if (auto fits = setup.and_then(requireCardUsed); !fits) {
            fits.error().details.push_back(msg("This applies to: %1").with(target.name));
            return Failed(fits.error());
        }
        unbound.push_back(std::move(*setup));
    }
    return unbound;
}

std::vector<LabPlan> labPlansFor(const std::vector<Setup>& unbound) {
    const Stack& framework =
        *unbound.front().catalog.findStack(unbound.front().plan.main().framework);
    std::vector<LabPlan> plans;
    for (const Version& release : releasesAllowedBy(unbound)) {
        LabPlan& lab = plans.emplace_back(LabPlan{release, unbound});
        for (Setup& setup : lab.setups) {
            const Request held = heldTo(setup.request, framework, release, {}, {});
            const auto plan = makePlan(held, setup.machine, setup.catalog);
            if (plan && plan->gpus().size() >= setup.plan.gpus().size() &&
                plan->main().build.version.first(3) == release) {
                setup.request = held;
                setup.plan = *plan;
            }
        }
    }
    Version newestOwn;
    for (const Setup& setup : unbound) {
        newestOwn = std::max(newestOwn, setup.plan.main().build.version.first(3));
    }
    std::ranges::stable_sort(plans, {}, [&](const LabPlan& lab) {
        const auto exceptions =
            std::ranges::count_if(lab.setups, [&](const Setup& it) { return lab.isException(it); });
        return std::pair(exceptions, lab.release != newestOwn);
    });
    return plans;
}

Result<std::vector<BundleTarget>>
targetsNamed(const QStringList& cards, const QStringList& profiles, const Catalog& catalog) {
    std::vector<BundleTarget> targets = TRY(targetsWithCards(cards, catalog));
    for (const QString& profile : profiles) {
        Machine machine = TRY(readProfile(profile));
        targets.push_back({QFileInfo(profile).fileName(), std::move(machine)});
    }
    return targets;
}

} // namespace gpuready
