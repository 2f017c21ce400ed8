#include "core/install/plan/wanted.h"
#include "core/install/resolve/lock_parts.h"
#include "core/install/solve/solver.h"
#include "core/platform/process.h"
#include "core/platform/system.h"

namespace gpuready {
namespace {

/// 4 for 4.44.1, and 0.17 for 0.17.6: what a package changes when it breaks with its past.
Version seriesOfVersion(const Version& version) {
    return version.first(version[0] == 0 ? 2 : 1);
}

Result<Artifact> fileWithListedHash(const Requirement& line, const QString& version,
                                    const std::vector<Link>& files, const WheelTarget& target,
                                    Resolving& resolving) {
    Artifact best = bestFile(files, line.name, version, target, true).value_or(Artifact());
    std::vector<Link> listed = files;
    std::erase_if(listed, [&](const Link& it) { return !line.hashes.contains(it.file.sha256); });
    if (const auto file = bestFile(listed, line.name, version, target, true)) {
        return *file;
    }
    if (best.sha256.isEmpty()) {
        best.sha256 = TRY(resolving.store.get(best)).sha256;
    }
    if (!line.hashes.contains(best.sha256)) {
        return hashNotListed(line, best);
    }
    return best;
}

} // namespace

/// uv takes any version that will do, however old. Each that is far behind is asked for again.
Result<> Solver::liftOldVersions(Versions& versions, Solution& solution) {
    constexpr qsizetype mostTried = 6;
    for (const QString& package : farBehindIn(versions).keys().mid(0, mostTried)) {
        const QMap<QString, Version> behind = farBehindIn(versions);
        if (!behind.contains(package)) {
            continue;
        }
        const Trial before = trial_;
        trial_.query.basics.constraints.append(package +
                                               ">=" + seriesOfVersion(behind[package]).text());
        const auto lifted = TRY(settle(false));
        if (lifted && farBehindIn(*lifted).size() < behind.size()) {
            versions = *lifted;
            continue;
        }
        if (!lifted && trial_.clash.isAboutPython()) {
            solution.heldBack.append(package);
        }
        trial_ = before;
    }
    const QMap<QString, Version> behind = farBehindIn(versions);
    for (auto it = behind.cbegin(); it != behind.cend(); ++it) {
        solution.warnings.push_back(msg("%1 %2 is used, since the much later %3 is not compatible "
                                        "with the other packages or this Python.")
                                        .with(it.key(), versions[it.key()], it.value()));
    }
    return {};
}

/// Each package that was asked for and is far older than it might be, with the version that it
/// might have.
QMap<QString, Version> Solver::farBehindIn(const Versions& versions) const {
    constexpr qint64 aYear = 365;
    QMap<QString, Version> behind;
    for (const Requirement& line : trial_.lines) {
        const QString version = versions.value(line.name);
        if (version.isEmpty() || isFramework(line.name) ||
            trial_.query.basics.installed.value(line.name) == version) {
            continue;
        }
        const ListedRelease* chosen = solving_.pages.find(line.name, version);
        const ListedRelease* newest = newestAllowed(line.name);
        if (chosen == nullptr || newest == nullptr ||
            chosen->version >= seriesOfVersion(newest->version)) {
            continue;
        }
        if (!chosen->published().isValid() ||
            chosen->published().daysTo(newest->published()) > aYear) {
            behind[line.name] = newest->version;
        }
    }
    return behind;
}

Result<> Solver::addFile(const QString& package, const QString& version, Solution& solution) {
    const bool isKept = isFramework(package) && plan_.main().keepsBuild &&
                        frameworkWheels_.isEmpty() &&
                        trial_.query.basics.installed.contains(package);
    if (isKept || frameworkWheels_.contains(package)) {
        return {};
    }
    Resolving& resolving = solving_.resolving;
    const std::vector<Link> files = filesOf(package, version);
    auto file = bestFile(files, package, version, target_, true);
    if (!file) {
        return indexLacksFile(package, version, resolving);
    }
    for (const Requirement& line : trial_.lines) {
        if (line.name == package && !line.hashes.isEmpty()) {
            file = TRY(fileWithListedHash(line, version, files, target_, resolving));
        }
    }
    if (!isWheel(file->fileName)) {
        solution.sources.push_back(TRY(solving_.sourceCode.ofRelease(package, version, *file)));
        return {};
    }
    solution.wheels.push_back({package, version, *file});
    return vouchForUserFile(solution.wheels.back(), resolving.supervision.stop);
}

Result<> Solver::addAddressedWheels(Solution& solution) {
    for (const Requirement& line : trial_.lines) {
        if (line.address.isEmpty() || solution.versions.contains(line.name)) {
            continue;
        }
        const QUrl url = QUrl(line.address).adjusted(QUrl::RemoveFragment);
        LockedPackage wheel{line.name, versionOfFile(url.fileName()), {url.fileName(), {url}}};
        if (!solving_.onlyLooks) {
            wheel.file = TRY(solving_.sourceCode.fileOf(line));
        }
        solution.versions[wheel.name] = wheel.version;
        solution.wheels.push_back(wheel);
    }
    return {};
}

void Solver::addRemarks(Solution& solution) const {
    const Request& request = solving_.request;
    solution.changes = trial_.changes;
    solution.leftOut = trial_.leftOut;
    QStringList planned;
    std::ranges::transform(plan_.components, std::back_inserter(planned), &Component::framework);
    QStringList packages = solution.versions.keys();
    // The plan has seen to its own frameworks, and nobody expects the card of a usual CPU build.
    for (const Stack& stack : catalog_.stacks) {
        const bool isPlanned = planned.contains(stack.id);
        const QStringList settled = isPlanned ? stack.ownPackages() : stack.cpuPackages;
        if (isPlanned || stack.cpuBuildIsUsual) {
            packages.removeIf([&](const QString& it) { return settled.contains(it); });
        }
    }
    std::ranges::transform(addressed_, std::back_inserter(packages), &SourcePackage::name);
    for (const QString& package : packages) {
        const QString version = solution.versions.value(package);
        const Specifier chosen = Specifier::parse("==" + version).value_or(Specifier());
        if (const Message flaw = pairings_.mismatch(package, chosen, plan_.main().build);
            !flaw.isEmpty()) {
            solution.mismatched.append(package + limitsOn(package).text());
            solution.warnings.push_back(flaw.with(package + ' ' + version));
        }
        addNew(solution.warnings, {unplannedFrameworkWarning(package, planned, catalog_)});
        const QString program = catalog_.packages.programs.value(package);
        if (!program.isEmpty() && (target_.os != hostOs || findProgram(program).isEmpty())) {
            addNew(solution.warnings, {msg("%1 starts the program %2, which is not a Python "
                                           "package and is not installed with it.")
                                           .with(package, program)});
        }
    }
    for (const Requirement& hint : request.project.hints) {
        const auto chosen = Version::parse(solution.versions.value(hint.name));
        if (chosen && trial_.givenUp.contains(hint.name) && !hint.specifier.allows(*chosen)) {
            solution.heldBack.append(hint.name);
            solution.warnings.push_back(
                msg("The code uses names that need %1, but the other packages need version %2.")
                    .with(hint.text(), *chosen));
        }
    }
    for (const ProjectImport& import : request.project.imports) {
        if (trial_.addedForImports.contains(import.package)) {
            addNew(solution.warnings,
                   {msg("%1 is added, because %2 imports it and no file lists it.")
                        .with(import.package, import.script)});
        }
    }
}

} // namespace gpuready
