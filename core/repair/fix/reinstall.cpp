#include "core/repair/fix/reinstall.h"

#include "core/base/files/files.h"
#include "core/install/prepare/as_set_up.h"
#include "core/install/prepare/open_project.h"
#include "core/install/prepare/prepare.h"
#include "core/install/prepare/refusals.h"
#include "core/install/prepare/users_pins.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

/// The packages that come with a framework's build, or with Python.
QStringList packagesChosenAnew(const Inspection& inspection, const Catalog& catalog) {
    QStringList names{"pip", "setuptools", "wheel"};
    for (const InstalledFramework& framework : inspection.frameworks) {
        const Stack& stack = *catalog.findStack(framework.id);
        names += stack.ownPackages() + stack.companionPackages() + stack.conflicts + stack.brings;
    }
    return names;
}

/// Those of a Linux system, and conda's own in its base, are parts of those programs.
QMap<QString, QString> packagesToCarry(const Inspection& inspection, const Catalog& catalog) {
    const PythonEnvironment& environment = inspection.environment;
    const QStringList chosenAnew = packagesChosenAnew(inspection, catalog);
    QMap<QString, QString> packages = inspection.metadata;
    packages.removeIf([&](const QMap<QString, QString>::iterator& package) {
        const QByteArray installer = fileContents(package.value() + "/INSTALLER").trimmed();
        const bool isOfSystem = environment.kind == PythonEnvironment::Kind::Plain &&
                                !QByteArrayList{"pip", "uv"}.contains(installer);
        return QDir::match(chosenAnew, package.key()) || isOfSystem ||
               (environment.isCondaBase() && installer == "conda");
    });
    return packages;
}

/// Without those of the framework, whose release may have to change.
std::vector<Requirement> pinsToKeep(const Inspection& inspection, const Catalog& catalog) {
    const QStringList chosenAnew = packagesChosenAnew(inspection, catalog);
    std::vector<Requirement> pins = inspection.pins;
    std::erase_if(pins, [&](const Requirement& it) { return QDir::match(chosenAnew, it.name); });
    return pins;
}

QString freeFolderBeside(const Inspection& inspection, const Home& home, const QString& stack) {
    const PythonEnvironment& old = inspection.environment;
    const QString name =
        (old.kind == PythonEnvironment::Kind::Venv ? old.folder
                                                   : home.environments() + '/' + stack) +
        "-repaired";
    QString folder = name;
    // An unfinished one of ours is an earlier try, and is continued.
    const auto isTaken = [](const PythonEnvironment& it) {
        return QFileInfo::exists(it.folder) && (!it.ours || readReceipt(it));
    };
    for (int number = 2; isTaken(PythonEnvironment::at(folder)); ++number) {
        folder = name + '-' + QString::number(number);
    }
    return folder;
}

/// The same release as near as can be, on the card if there is one to use.
Answers sameReleaseAs(const InstalledFramework* framework, const Inspection& inspection,
                      Answers answers, const Catalog& catalog) {
    answers.nearestVersion = true;
    if (framework == nullptr) {
        return answers;
    }
    if (answers.accelerator == Answers::Accelerator::Auto && inspection.wantsCardFor(*framework)) {
        answers.accelerator = Answers::Accelerator::Cuda;
    } else if (answers.accelerator == Answers::Accelerator::Auto && inspection.receipt &&
               inspection.receipt->cpuWasAskedFor) {
        answers.accelerator = Answers::Accelerator::Cpu;
    }
    if (answers.stack.isEmpty()) {
        answers.stack = framework->stack;
        const QString name =
            framework->isCpuBuild && !inspection.wantsCardFor(*framework) &&
                    catalog.findStack(framework->id)->ownPackages().contains(framework->package)
                ? framework->package
                : catalog.findStack(framework->id)->nameForCard();
        const QString pin = name + "==" + framework->version.first(3).text();
        answers.packages.push_back(Requirement::parse(pin).value_or(Requirement()));
        for (const RecordedFramework& other : inspection.recorded) {
            if (other.id != framework->id && !other.package.isEmpty()) {
                answers.packages.push_back({.name = other.package});
            }
        }
    }
    return answers;
}

/// Smallest change first.
std::vector<Answers> answersToTry(const InstalledFramework* framework, bool inPlace,
                                  const Inspection& inspection, const Workspace& workspace,
                                  const Answers& given) {
    Answers base = sameReleaseAs(framework, inspection, given, workspace.catalog);
    if (given.bundle.isEmpty()) {
        std::ranges::copy(pinsToKeep(inspection, workspace.catalog),
                          std::back_inserter(base.packages));
    } else if (inspection.receipt) {
        // A bundle serves only the answers that it was made for.
        const Answers earlier = answersInReceiptOf(inspection.environment);
        std::tie(base.stack, base.stackVersion, base.packages) =
            std::tie(earlier.stack, earlier.stackVersion, earlier.packages);
        std::erase_if(base.packages, [&](const Requirement& it) {
            return framework != nullptr && it.name == framework->package;
        });
    }
    std::vector<Answers> tries;
    if (inPlace && framework != nullptr) {
        Answers here = base;
        here.dir = inspection.environment.folder;
        here.environment = inspection.environment.ours ? Answers::Environment::Venv
                                                       : Answers::Environment::Existing;
        tries = {here, here, here};
        if (given.cuda.isEmpty()) {
            tries[0].cuda = framework->cuda;
        }
        tries[0].nearestVersion = false;
        tries[2].driver = Answers::Driver::Keep;
    }
    Answers& fresh = tries.emplace_back(base);
    fresh.dir = given.dir.isEmpty() || given.dir == inspection.environment.folder
                    ? freeFolderBeside(inspection, workspace.home,
                                       framework == nullptr ? workspace.catalog.defaultStack
                                                            : framework->stack)
                    : given.dir;
    return tries;
}

/// `answers` are those that `setup` was prepared from.
Fix fixOf(const Answers& answers, const Setup& setup, const std::vector<Problem>& problems,
          const Inspection& inspection) {
    const Plan& plan = setup.plan;
    const bool isFresh = answers.dir != inspection.environment.folder;
    Fix fix{.kind = isFresh ? Fix::Kind::FreshEnvironment : Fix::Kind::OtherBuild,
            .problems = problems,
            .title =
                (isFresh ? msg("Set up %1 in a new environment, and leave the old one as it is")
                         : msg("Set up %1 in this environment"))
                    .with(translated(plan.headline())),
            .needsAdmin = std::ranges::any_of(plan.steps, &Step::needsAdmin),
            .licenses = plan.licenses,
            .answers = answers};
    for (const Step& step : plan.steps) {
        const bool putsCudaInside = plan.cudaScope == Plan::CudaScope::Environment &&
                                    (step.stage == Stage::Cuda || step.stage == Stage::Cudnn);
        if ((step.isWork() && step.stage != Stage::Verify) || putsCudaInside) {
            fix.details.push_back(step.titleWithRights());
        }
    }
    for (const Problem& problem : problems) {
        fix.replacedPackages += problem.rebuilt;
    }
    if (isFresh) {
        fix.carriedPackages = packagesToCarry(inspection, setup.catalog);
    }
    if (!fix.carriedPackages.isEmpty()) {
        fix.details.push_back(msg("The old environment's other packages are installed too: %1")
                                  .with(fix.carriedPackages.keys().join(", ")));
    }
    std::ranges::copy(plan.warnings, std::back_inserter(fix.details));
    return fix;
}

/// CUDA inside the environment comes first: it needs no rights, and touches no other program's DLL.
Result<Fix> leastWideFix(Answers answers, const std::vector<Problem>& problems,
                         const Inspection& inspection, const Workspace& workspace,
                         const std::stop_token& stop) {
    const auto asked = answers.cudaScope;
    if (asked == Answers::CudaScope::Auto) {
        answers.cudaScope = Answers::CudaScope::Environment;
    }
    auto setup = prepare(workspace, answers, stop);
    if (!setup && setup.error().code == error_code::adminNeeded) {
        answers.cudaScope = asked;
        setup = prepare(workspace, answers, stop);
    }
    TRY(setup.and_then(requireInstallable));
    return fixOf(answers, *setup, problems, inspection);
}

} // namespace

std::optional<Fix> reinstallFor(const std::vector<Problem>& problems, bool inPlace,
                                const Inspection& inspection, const Workspace& workspace,
                                const Answers& given, const std::stop_token& stop) {
    for (Answers answers : answersToTry(frameworkAbout(problems.front(), inspection), inPlace,
                                        inspection, workspace, given)) {
        for (const Problem& problem : problems) {
            std::ranges::copy(requirementsNamed(problem.rebuilt),
                              std::back_inserter(answers.packages));
        }
        if (const auto fix = leastWideFix(answers, problems, inspection, workspace, stop)) {
            return *fix;
        }
    }
    return std::nullopt;
}

std::optional<Fix> sameInstallAgain(const std::vector<Problem>& problems,
                                    const Inspection& inspection, const Workspace& workspace,
                                    const Answers& given, const std::stop_token& stop) {
    const Answers answers = answersAsSetUp(inspection, given, workspace.catalog);
    const auto setup = prepare(workspace, answers, stop);
    if (!setup) {
        return std::nullopt;
    }
    return fixOf(answers, *setup, problems, inspection);
}

} // namespace gpuready
