// What is known of cards, drivers, frameworks, mirrors and downloads.
#pragma once

#include "core/base/artifact.h"
#include "core/base/error.h"
#include "core/base/os_family.h"
#include "core/model/catalog/compiler_facts.h"
#include "core/model/catalog/package_facts.h"
#include "core/model/project/requirement.h"

#include <QDate>
#include <QMap>

#include <chrono>

// docs/catalog.md describes the rows that these types are read from.

namespace gpuready {

template <typename T> struct PerOs {
    T onWindows{};
    T onLinux{};
    const T& operator[](OsFamily os) const { return os == OsFamily::Windows ? onWindows : onLinux; }
};

struct Generation {
    QString name;
    Version firstCapability;
    PerOs<Version> firstDriver;
    std::optional<int> lastBranch; ///< Nothing while NVIDIA still supports it.
    std::optional<int> lastLaptopBranch;
    /// Chassis → one GeForce card's id in NVIDIA's look-up. Its drivers serve the whole generation.
    QMap<QString, qint64> lookupProducts;
};

struct PciRange {
    int firstDevice = 0;
    int lastDevice = 0;
    Version capability;
};

struct Build {
    QString id; ///< "cpu" or "cu126".
    QString package;
    Version version;     ///< Set only where it differs from its release's.
    QString wheelSource; ///< Empty when it comes from the package index.
    Version cuda;
    Version cudnn;
    PerOs<QList<Version>> kernels;
    Message warning;
    PerOs<bool> exists{true, true};
    QStringList cudaPackages; ///< NVIDIA's wheels that it loads and does not declare.
    QString plugin;           ///< The package that makes it this build, if there is such a one.

    [[nodiscard]] bool isCpu() const { return cuda.isEmpty(); }
};

/// A package that is built against one release of the framework.
struct Companion {
    QString package;
    Version version; ///< Empty until the index has been asked about an untried release.
    bool optional = false;
    bool isUntagged = false; ///< One wheel serves every build.
};

/// A patch release with a known flaw.
struct FlawedPatch {
    Version version;
    QStringList pins;
    Message warning;
};

struct Release {
    Version version; ///< The newest patch known.
    PerOs<bool> exists;
    Version oldestPython;
    Version newestPython;
    std::vector<Build> builds; ///< Best first.
    std::vector<Companion> companions;
    QStringList pins;
    QStringList softPins;
    PerOs<QString> indexBuild; ///< Which build the package index has under the plain version.
    std::vector<FlawedPatch> flawedPatches;
    QDate released;         ///< Of its first patch. Invalid where the catalog does not say.
    QStringList sourceOnly; ///< Packages that it needs in versions that have no wheel.
    bool isUntried = false; ///< It is later than the catalog.
};

struct Stack {
    QString id;
    QString title;
    Message about; ///< Who should choose it.
    QString package;
    QStringList otherPackageNames; ///< What else a requirements file may call it.
    QString verifyScript;
    QStringList pins;
    QStringList softPins;
    Message warning;

    /// Set for a library on top of another stack's framework; such a stack has no releases.
    QString extends;
    Specifier frameworkVersions;
    Version oldestPython;
    Version newestPython;
    bool isRecipe = false; ///< It is chosen only by its name, and never by its package.

    QString module;
    QString buildFile;       ///< In its wheel. It names the build's CUDA.
    QString kernelTable;     ///< In its wheel. It lists the kernels of each CUDA version's build.
    QString libraryFolder;   ///< In site-packages. Add-ons link to what is there.
    QStringList impliedBy;   ///< Packages that are of no use without it.
    bool sharesCuda = false; ///< It can load the CUDA that another framework brings.
    bool cpuBuildIsUsual = false; ///< Many packages bring that build for a small job.
    bool cudaInWheel = true;
    bool buildInVersion = false; ///< Its wheels are versioned like 2.14.1+cu126.
    bool needsAvx = false;
    bool needsOwnEnvironment = false; ///< It is never planned together with another framework.
    QStringList conflicts;            ///< Other packages that install into the same folder.
    QStringList cpuPackages;          ///< Those of its names and `conflicts` that never use a card.
    QStringList innerPackages;        ///< Those of `conflicts` that may hold a CPU build's code.
    QStringList brings; ///< Wildcards for the packages whose versions its build decides.
    QStringList tied;   ///< Packages whose versions change from one release to the next.
    QMap<QString, QString> variables; ///< For its interpreter, with "{cuda}" in them.
    Message gpuWait;
    /// Compute capability → the first release that can compile code for it while it runs.
    QMap<Version, Version> firstReleaseFor;
    std::vector<Release> releases;  ///< Newest first.
    bool hasListedReleases = false; ///< The index's later releases have been added to those.

    /// Every name that one of its builds goes by.
    [[nodiscard]] QStringList ownPackages() const;
    [[nodiscard]] QStringList companionPackages() const;
    /// The first of its names that may mean a build for the card.
    [[nodiscard]] QString nameForCard() const;
    /// It usually works beside another framework, which then comes first.
    [[nodiscard]] bool isHelper() const { return sharesCuda || cpuBuildIsUsual; }
    /// Null if no release has a CUDA build there.
    [[nodiscard]] const Release* lastReleaseForCard(OsFamily os) const;
    /// The newest that the catalog itself has. Only for a framework.
    [[nodiscard]] const Release& lastTriedRelease() const;
};

/// The versions of a package that have wheels for one Python. No `last` means that the newest has.
struct WheelSpan {
    Version first;
    Version last;
};

/// What a package's releases before some version need, but do not declare.
struct UnstatedNeed {
    Version before;
    Requirement needs;
};

struct WheelSource {
    QString url; ///< With "{build}" in it.
    bool flat = false;
    QStringList fileHosts; ///< Other hosts of the same publisher, to which its pages may link.
};

struct DriverCommand {
    QString command;
    Version
        oldestCapability; ///< Of the cards that its driver serves. Empty if it adapts to the card.
};

struct Mirror {
    QString id;
    QString index; ///< A URL, "default" for pip's own, or empty.
    QMap<QString, WheelSource> wheelSources;
    QMap<QString, QString> filePrefixes; ///< An origin's URL prefix → this mirror's.
    QString modelHub;       ///< Hugging Face. Only the official row has this and the next.
    QString modelHubMirror; ///< A third party's, which is offered and never used unasked.
};

/// What a download can be: the values of its `component`.
namespace software {
inline constexpr const char* python = "python";
inline constexpr const char* uv = "uv";
inline constexpr const char* visualCpp = "visual-cpp";
inline constexpr const char* driver = "driver";
inline constexpr const char* toolkit = "cuda";
inline constexpr const char* cudnn = "cudnn";
} // namespace software

/// A Python, uv, the Visual C++ runtime, or one of NVIDIA's files.
struct Download {
    QString id;
    QString component;
    Version version;
    OsFamily os = OsFamily::Windows;
    Artifact artifact;
    QString program; ///< Its path inside the archive.
    QString signer;

    QString chassis; ///< Of a driver: "desktop" or "notebook".
    QString forCard; ///< Of a driver that was looked up for one card, and put into a bundle.
    Version newestCapability; ///< Of a driver that leaves out later cards.
    Version cuda;             ///< That a cuDNN was built for.
    Specifier cudnnVersions;  ///< That need this zlibwapi.
};

/// NVIDIA's own wheels of one major CUDA version, with cuDNN.
struct Runtime {
    Version cuda;
    Version cudnn;
    PerOs<QStringList> packages; ///< Empty for a system that has none.
    Version oldestCuda;          ///< Builds for an earlier one load libraries of other names.
};

/// What installing NVIDIA's software takes, beside its files.
struct NvidiaFacts {
    QString signer;
    std::chrono::seconds installerPatience{};
    QUrl toolkitPage;
    QUrl cudnnPage;
    QUrl productLookup;
    QUrl driverLookup;
    QMap<QString, QUrl> licenses; ///< By stage.
    std::vector<std::pair<Specifier, QStringList>> toolkitPackages;
    std::vector<Runtime> runtimes;

    /// The sub-packages to ask that toolkit's installer for. The driver is never one.
    [[nodiscard]] QStringList packagesOfToolkit(const Version& cuda) const;
    /// Null where NVIDIA has no wheels for this CUDA and cuDNN.
    [[nodiscard]] const Runtime* runtimeFor(const Version& cuda, const Version& cudnn,
                                            OsFamily os) const;
};

/// A later minor version of cuDNN serves a program built for an earlier one.
[[nodiscard]] inline bool cudnnServes(const Version& have, const Version& wanted) {
    return !have.isEmpty() && have[0] == wanted[0] && have[1] >= wanted[1];
}

struct Catalog {
    QString overlayFile; ///< Empty for the built-in catalog alone.
    QString overlayHash;
    bool isOfBundle =
        false; ///< Its downloads are a bundle's, and a flaw in one is never passed over.
    std::vector<Generation> generations; ///< Oldest first.
    std::vector<PciRange> pciRanges;
    int unknownDevicesAreNewFrom = 0;
    QMap<int, QString> cardNames;
    QMap<QString, Version> geforceModels;       ///< "RTX 3060" → its compute capability.
    QMap<Version, PerOs<Version>> driverFloors; ///< By CUDA version.
    std::vector<Stack> stacks;
    QString defaultStack;
    std::vector<Mirror> mirrors;
    QList<std::pair<QUrl, int>> connectionLimits; ///< For the host of each address.
    std::vector<Download> downloads;
    QList<Version> pythonPreference;
    QMap<Version, QDate> pythonReleases;
    PackageFacts packages;
    QMap<QString, QMap<Version, WheelSpan>> wheelSpans; ///< By package, then by Python.
    QMap<QString, UnstatedNeed> unstatedNeeds;
    Version visualCppMinimum;
    QUrl driverPage;
    QMap<QString, DriverCommand> linuxDriverCommands; ///< By distribution id.
    NvidiaFacts nvidia;
    CompilerFacts compilers;

    [[nodiscard]] const Stack* findStack(const QString& id) const;
    /// The stack itself, or the one it extends.
    [[nodiscard]] const Stack& frameworkOf(const Stack& stack) const;
    [[nodiscard]] QStringList stackIds() const;
    /// The framework's verify script, then the library's if the stack is one.
    [[nodiscard]] QStringList scriptsOf(const Stack& stack) const;
    [[nodiscard]] const Generation& generationOf(const Version& capability) const;
    /// Empty for a device outside every range.
    [[nodiscard]] Version capabilityOfDevice(int device) const;
    [[nodiscard]] Version newestCapability() const;
    /// A CUDA that has no row needs at least the driver of the one before it.
    [[nodiscard]] Version driverFloorOf(const Version& cuda, OsFamily os) const;
    /// The address lies on a mirror, a framework's own index, or a page of an add-on's makers.
    [[nodiscard]] bool isKnownSource(const QString& address) const;
    /// In the order to try them.
    [[nodiscard]] std::vector<Download> downloadsOf(const QString& component, OsFamily os) const;
    /// Nothing for a cuDNN that does without zlibwapi.dll.
    [[nodiscard]] std::optional<Download> zlibFor(const Version& cudnn) const;
};

/// The built-in catalog, with the rows of `overlayFile`, if any, laid over it.
[[nodiscard]] Result<Catalog> loadCatalog(const QString& overlayFile = {});

} // namespace gpuready
