#include "core/install/resolve/compiler_steps.h"

#include "core/install/plan/cards.h"
#include "core/model/machine/find_compilers.h"
#include "core/model/machine/find_toolkits.h"
#include "core/platform/sha256.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

/// An nvcc that is older than a card compiles for the one whose code the framework runs on it.
QString capabilityToBuildFor(const Version& card, const Candidate& build, const Version& newest) {
    if (card <= newest) {
        return card.text();
    }
    Version nearest;
    for (const Version& kernel : build.kernels) {
        if (kernel <= card) {
            nearest = std::max(nearest, kernel);
        }
    }
    return nearest[0] == card[0] ? nearest.text() : nearest.text() + "+PTX";
}

/// On Linux, PyTorch brings most of NVIDIA's libraries as wheels, such as nvidia-cublas-cu12.
bool hasHeadersOf(const NvccPart& part, const Lock& lock) {
    static const QRegularExpression libraryName("^(?:nvidia-|lib)([a-z]+)");
    const QString library = libraryName.match(part.wheel.name + part.archive.fileName).captured(1);
    const QRegularExpression wheel("^nvidia-" + library + R"((-cu\d+)?$)");
    return part.isLibrary && namesIn(lock).indexOf(wheel) >= 0;
}

Failed mustBeInstalledByHand(const Step& step) {
    return fail(Failure::Step, error_code::manualStep, step.reason, step.byHand);
}

} // namespace

QStringList capabilitiesToBuildFor(const Plan& plan, const Machine& machine,
                                   const Catalog& catalog) {
    const Candidate& build = plan.cudaLead().build;
    const Version newest = catalog.compilers.hostCompilersFor(build.cuda).newestCapability;
    QStringList capabilities;
    for (const Card& card : cardsOf(machine, catalog)) {
        if (plan.gpus().contains(card.name)) {
            capabilities.append(capabilityToBuildFor(card.capability, build, newest));
        }
    }
    capabilities.removeDuplicates();
    return capabilities;
}

Result<Toolchain> CompilerPlanner::provideFor(const SourcePackage& source) {
    using Language = SourceFacts::Language;
    const Language language = source.facts.language;
    if (language == Language::Python) {
        return Toolchain();
    }
    const bool usesNvcc = language == Language::Cuda && plan_.usesCuda();
    if (source.optional && !cppStep(usesNvcc).byHand.isEmpty()) {
        return mustBeInstalledByHand(cppStep(usesNvcc));
    }
    if (source.optional && language == Language::Rust && !setup_.machine.hasRust) {
        return mustBeInstalledByHand(rustStep());
    }
    Toolchain toolchain{.needsCpp = true};
    if (usesNvcc) {
        if (!nvcc_) {
            nvcc_ = TRY(nvccStep());
        }
        toolchain.cuda = cuda_;
        toolchain.compilers = facts_.hostCompilersFor(cuda_).on(setup_.machine.os);
        if (const auto* own = nvcc_->as<NvccStep>()) {
            toolchain.nvccFolder = own->folder;
        }
        needNvcc_.append(source.name);
    } else if (language == Language::Cuda) {
        builtWithoutCuda_.append(source.name);
    } else if (language == Language::Rust) {
        needRust_.append(source.name);
    }
    needCpp_.append(source.name);
    cppIsOptional_ = cppIsOptional_ && source.optional;
    return toolchain;
}

Result<Step> CompilerPlanner::nvccStep() const {
    if (plan_.has<ToolkitStep>() || toolkitWithNvcc(setup_.machine.toolkits, cuda_)) {
        return idleStep("cuda", Stage::Cuda, msg("Use the installed CUDA Toolkit %1").with(cuda_),
                        {});
    }
    if (const auto own = nvccFromParts()) {
        return workStep(*own, Stage::Wheel,
                        msg("Fetch nvcc %1, NVIDIA's CUDA compiler").with(cuda_));
    }
    if (const auto toolkit = nvccFromInstaller()) {
        return adminStep(*toolkit, Stage::Cuda,
                         msg("Install CUDA Toolkit %1, without its old driver").with(cuda_));
    }
    return fail(
        Failure::NoFit, error_code::noToolkit,
        msg("CUDA code must be compiled with nvcc %1, which GPU Ready cannot get for this "
            "PC.")
            .with(cuda_),
        msg("Install CUDA Toolkit %1 from %2, or choose a build with another CUDA (--cuda).")
            .with(cuda_, setup_.catalog.nvidia.toolkitPage.toString()),
        resolving_.sources.troubles());
}

std::optional<NvccStep> CompilerPlanner::nvccFromParts() const {
    const OsFamily os = setup_.machine.os;
    NvccStep step;
    QString fileNames;
    for (const NvccPart& part : facts_.nvccParts.value(cuda_)) {
        const QString& wheel = part.wheel.name;
        if ((wheel.isEmpty() && part.os != os) ||
            (os == OsFamily::Linux && hasHeadersOf(part, packages_.lock))) {
            continue;
        }
        std::optional<Artifact> file = resolving_.sources.withMirrors(part.archive);
        if (!wheel.isEmpty()) {
            std::vector<Link> links;
            if (!packages_.index.isEmpty()) {
                links = resolving_.sources.links(packagePage(packages_.index, wheel));
            }
            std::ranges::copy(resolving_.userLinks(), std::back_inserter(links));
            file = bestFile(links, wheel, part.wheel.specifier.exactVersion().text(),
                            resolving_.target);
        }
        if (!file) {
            return std::nullopt;
        }
        (part.isLibrary ? step.libraries : step.compilerParts).push_back(*file);
        fileNames += file->fileName;
    }
    if (step.compilerParts.empty()) {
        return std::nullopt;
    }
    step.folder =
        setup_.home.cache() + "/nvcc-" + cuda_.text() + '-' + sha256Of(fileNames.toUtf8()).left(8);
    return step;
}

std::optional<ToolkitStep> CompilerPlanner::nvccFromInstaller() const {
    const NvidiaFacts& nvidia = setup_.catalog.nvidia;
    auto known = setup_.catalog.downloadsOf(software::toolkit, OsFamily::Windows);
    std::erase_if(known, [&](const Download& it) { return !it.version.startsWith(cuda_); });
    if (setup_.machine.os != OsFamily::Windows || known.empty()) {
        return std::nullopt;
    }
    const Download newest = std::ranges::max(known, {}, &Download::version);
    return ToolkitStep{cuda_,
                       {resolving_.sources.withMirrors(newest.artifact), newest.version,
                        nvidia.toolkitPage.toString(QUrl::FullyEncoded),
                        nvidia.installerPatience.count()}};
}

Step CompilerPlanner::cppStep(bool forNvcc) const {
    const Machine& machine = setup_.machine;
    const Specifier accepted = facts_.hostCompilersFor(forNvcc ? cuda_ : Version()).on(machine.os);
    const bool isWindows = machine.os == OsFamily::Windows;
    if (const auto found = compilerAmong(machine.cppCompilers, accepted)) {
        return idleStep("compiler", Stage::Python,
                        msg("Use the C++ compiler %1 %2")
                            .with(isWindows ? "MSVC" : "g++", found->version.first(2)),
                        msg("It is already installed."));
    }
    Step step = idleStep("compiler", Stage::Python, msg("Install g++"),
                         msg("This PC has no C++ compiler."));
    if (isWindows) {
        step = buildToolsStep(forNvcc);
    } else if (machine.cppCompilers.empty()) {
        step.byHand =
            msg("Install g++ with your distribution's package manager, and run this again.");
        for (const QString& distribution : machine.distribution) {
            if (facts_.linuxCommands.contains(distribution)) {
                step.byHand =
                    msg("Run \"%1\", and run this again.").with(facts_.linuxCommands[distribution]);
                break;
            }
        }
    } else {
        step.byHand = msg("Install a g++ %1 beside it with your distribution's package manager, or "
                          "choose a build with a newer CUDA (--cuda).")
                          .with(accepted.textWithoutLocalTags());
    }
    if (!machine.cppCompilers.empty()) {
        step.reason = msg("nvcc %1 does not accept this PC's C++ compiler, which is version %2.")
                          .with(cuda_, machine.cppCompilers.front().version.first(2));
    }
    return step;
}

Step CompilerPlanner::buildToolsStep(bool forNvcc) const {
    const BuildToolsFacts& tools = facts_.buildTools;
    const Version cuda = forNvcc ? cuda_ : Version();
    const Artifact file = resolving_.sources.withMirrors({tools.url.fileName(), {tools.url}});
    const BuildToolsStep action{.cuda = cuda,
                                .toolsets = facts_.hostCompilersFor(cuda).msvc,
                                .installer = {.file = file,
                                              .page = tools.url.toString(QUrl::FullyEncoded),
                                              .patienceSeconds = tools.patienceSeconds},
                                .leastBytes = tools.leastBytes,
                                .optional = cppIsOptional_};
    return adminStep(action, Stage::Python, msg("Install Microsoft's C++ Build Tools"),
                     msg("This PC has no C++ compiler."));
}

Step CompilerPlanner::rustStep() const {
    Step step =
        idleStep("rust", Stage::Python, msg("Install Rust"), msg("This PC has no Rust compiler."));
    step.byHand = msg("Install Rust from %1 and run this again, or ask for a version of the "
                      "package that comes as a wheel.")
                      .with(facts_.rustPage.toString());
    return step;
}

void CompilerPlanner::addNvccStep(Step step) {
    step.reason = msg("Its nvcc compiles the CUDA code of: %1").with(needNvcc_.join(", "));
    // The planner's own step may say that no toolkit is needed.
    const auto planned = std::ranges::find(plan_.steps, QString("cuda"), &Step::id);
    const bool replacesPlanned =
        planned != plan_.steps.end() && plan_.cudaScope == Plan::CudaScope::Wheel;
    if (step.is<NvccStep>()) {
        if (replacesPlanned) {
            planned->title = msg("Only the compiler of CUDA %1 is needed").with(cuda_);
        }
        step.reason = msg("It compiles the CUDA code of %1. It goes into GPU Ready's own folder, "
                          "which needs no administrator.")
                          .with(needNvcc_.join(", "));
        plan_.steps.insert(std::ranges::find_if(plan_.steps, &Step::is<BuildStep>), step);
        return;
    }
    if (step.is<ToolkitStep>()) {
        plan_.licenses.append(setup_.catalog.nvidia.licenses.value(ToolkitStep::traits.name));
    }
    if (replacesPlanned || (step.isWork() && planned != plan_.steps.end())) {
        *planned = step;
    }
}

/// After the machine's other steps, and before those of the environment.
void CompilerPlanner::addCompilerStep(Step step) {
    const auto place = std::ranges::find_if(plan_.steps, [](const Step& it) {
        return it.stage >= Stage::Python && it.id != VisualCppStep::traits.name &&
               !it.traits().isForMachine;
    });
    addNew(plan_.warnings, {step.byHand});
    if (step.is<BuildToolsStep>()) {
        const BuildToolsFacts& tools = facts_.buildTools;
        plan_.licenses.append(tools.license);
        plan_.warnings.push_back(
            msg("Microsoft's Build Tools are large. Microsoft says that they need %1 to %2 of disk "
                "space, depending on the parts, and only those for C++ are installed. Their "
                "installer downloads them itself, so that is not counted in any size shown here. "
                "Their licence is at %3")
                .with(sizeText(tools.leastBytes), sizeText(tools.mostBytes),
                      tools.license.toString()));
    }
    plan_.steps.insert(place, std::move(step));
}

void CompilerPlanner::addSteps() {
    if (!needCpp_.isEmpty()) {
        plan_.warnings.push_back(msg("These need a C++ compiler: %1").with(needCpp_.join(", ")));
    }
    if (!needNvcc_.isEmpty() && nvcc_) {
        plan_.warnings.push_back(
            msg("These need nvcc %1 too, and may take from minutes to hours to compile: %2")
                .with(cuda_, needNvcc_.join(", ")));
        addNvccStep(*nvcc_);
    }
    if (!builtWithoutCuda_.isEmpty()) {
        plan_.warnings.push_back(
            msg("These have CUDA code, and are built without it because this environment is for "
                "the CPU: %1")
                .with(builtWithoutCuda_.join(", ")));
    }
    if (!needRust_.isEmpty()) {
        plan_.warnings.push_back(msg("These need Rust too: %1").with(needRust_.join(", ")));
        if (!setup_.machine.hasRust) {
            addCompilerStep(rustStep());
        }
    }
    if (!needCpp_.isEmpty()) {
        addCompilerStep(cppStep(!needNvcc_.isEmpty()));
    }
}

} // namespace gpuready
