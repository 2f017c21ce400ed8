#include "core/lab/bundle/bundle_folder.h"

#include "core/base/files/files.h"
#include "core/base/files/output_file.h"
#include "core/fetch/store/user_files.h"
#include "core/install/bundle/from_bundle.h"
#include "core/install/prepare/data_files.h"
#include "core/install/prepare/prepare.h"
#include "core/lab/bundle/gather_bundle.h"
#include "core/platform/sha256.h"
#include "core/python/packages/wheel_files.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

constexpr const char* windowsProgram = "gpuready.exe";

bool holdsFile(const QString& path, const Artifact& file, const std::stop_token& stop) {
    return !file.sha256.isEmpty() && QFileInfo(path).isFile() &&
           sha256OfFile(path, stop).value_or(QString()) == file.sha256;
}

/// Fills in each file's hash and size, and counts in `made`.
Result<> putFilesInto(const QString& folder, BundledEnvironment& environment, ArtifactStore& store,
                      BundleMade& made, const std::stop_token& stop) {
    std::vector<Artifact*> files;
    std::ranges::transform(environment.data, std::back_inserter(files),
                           [](BundledData& it) { return &it.file; });
    std::ranges::transform(environment.downloads, std::back_inserter(files),
                           [](Download& it) { return &it.artifact; });
    for (BundledBuild& build : environment.builds) {
        for (LockedPackage& package : build.lock) {
            files.push_back(&package.file);
        }
    }
    QStringList present;
    std::vector<Artifact> wanted;
    for (Artifact* file : files) {
        file->sha256 = store.cache().expectedSha256(*file);
        const QString place = placeInBundle(*file);
        if (present.contains(place) || holdsFile(folder + '/' + place, *file, stop)) {
            present.append(place);
        } else {
            wanted.push_back(*file);
        }
    }
    store.prefetch(wanted);
    for (Artifact* file : files) {
        if (!present.contains(placeInBundle(*file))) {
            const StoredFile stored = TRY(store.get(*file));
            file->sha256 = stored.sha256;
            TRY(requireFreeSpace(folder, QFileInfo(stored.path).size()));
            TRY(copyContents(stored.path, folder + '/' + placeInBundle(*file)));
            present.append(placeInBundle(*file));
            made.changed = true;
        }
        file->size = QFileInfo(folder + '/' + placeInBundle(*file)).size();
    }
    return {};
}

/// Best first.
QStringList programSources(const QString& folder, const QString& named) {
    QStringList sources{named, QCoreApplication::applicationDirPath() + '/' + windowsProgram,
                        folder + '/' + windowsProgram};
    sources.removeIf([](const QString& it) { return !QFileInfo(it).isFile(); });
    return sources;
}

/// A bundle that is damaged is still ours to fix, so its manifest is known by how it starts.
Result<> requireOwnBundleFiles(const QString& folder, const BundleOptions& options) {
    const QString manifest = folder + '/' + manifestName;
    TRY(requireReplaceable(manifest, options.overwrite, [](const QByteArray& start) {
        return start.contains(R"("written_by")");
    }));
    const QString place = folder + '/' + windowsProgram;
    return requireReplaceable(place, options.overwrite, [&](const QByteArray&) {
        return fileContents(manifest).contains(windowsProgram) ||
               fileContents(place) == fileContents(programSources(folder, options.program).first());
    });
}

Result<> putProgramInto(const QString& folder, const QString& named, Manifest& manifest,
                        BundleMade& made) {
    const QString place = folder + '/' + windowsProgram;
    const QStringList sources = programSources(folder, named);
    if (sources.isEmpty()) {
        manifest.program.reset();
        if (std::ranges::any_of(manifest.environments, [](const BundledEnvironment& it) {
                return std::ranges::count(it.builds, OsFamily::Windows, &BundledBuild::os) > 0;
            })) {
            made.warnings.push_back(msg("The bundle has no gpuready.exe. Give one with --program, "
                                        "or install the MSI first."));
        }
        return {};
    }
    const QString sha256 = TRY(sha256OfFile(sources.first()));
    manifest.program = {windowsProgram, {}, sha256, QFileInfo(sources.first()).size()};
    if (holdsFile(place, *manifest.program, {})) {
        return {};
    }
    return copyContents(sources.first(), place);
}

/// Only what the earlier manifest lists, and only by its hash, so that nothing of the user's goes.
void removeOutdatedFiles(const QString& folder, const Manifest& earlier, const Manifest& manifest) {
    const std::vector<Artifact> kept = manifest.files();
    for (const Artifact& file : earlier.files()) {
        if (const QString place = placeInBundle(file);
            std::ranges::count(kept, place, placeInBundle) == 0 &&
            holdsFile(folder + '/' + place, file, {})) {
            QFile::remove(folder + '/' + place);
            QDir(folder).rmdir(QFileInfo(place).path());
        }
    }
}

QStringList labelsIn(const Manifest& manifest) {
    QStringList labels;
    std::ranges::transform(manifest.environments, std::back_inserter(labels),
                           &BundledEnvironment::label);
    return labels;
}

/// What tells the environment from the bundle's others. It has no builds yet.
Result<BundledEnvironment> environmentAskedFor(const Answers& answers, const Setup& first) {
    const Setup asked =
        TRY(prepare({first.home, first.catalog, first.machine, false}, answers, {}));
    BundledEnvironment environment{
        .name = answers.name, .label = answers.name, .source = sourceOf(answers)};
    for (const char* key : {"stack", "packages", "nearest_version"}) {
        environment.answers[key] = answersJson(asked.answers())[key];
    }
    if (environment.label.isEmpty()) {
        environment.label = answers.file.isEmpty() ? first.plan.main().stack
                                                   : QFileInfo(answers.file).completeBaseName();
    }
    return environment;
}

/// A named environment keeps its name, so that one without a name gives way.
void makeLabelsDistinct(Manifest& manifest) {
    for (BundledEnvironment& environment : std::views::reverse(manifest.environments)) {
        const QString first = environment.label;
        const auto isTaken = [&] {
            return std::ranges::count_if(manifest.environments, [&](const BundledEnvironment& it) {
                       return it.label.compare(environment.label, Qt::CaseInsensitive) == 0;
                   }) > 1;
        };
        for (int number = 2; environment.name.isEmpty() && isTaken(); ++number) {
            environment.label = first + '-' + QString::number(number);
        }
    }
}

/// Its wheels that are whole. They can be kept even if the index no longer has them.
QStringList wheelsToKeep(const BundledEnvironment& earlier, const Answers& answers,
                         const std::stop_token& stop) {
    const auto usersOwn = userFilesIn(answers.from);
    QStringList paths;
    for (const Artifact& file : Manifest{{earlier}}.files()) {
        if (const QString path = file.urls.first().toLocalFile();
            isWheel(file.fileName) && !usersOwn.contains(file.fileName) &&
            holdsFile(path, file, stop)) {
            paths.append(path);
        }
    }
    return paths;
}

/// Without the downloads that are damaged, which only the catalog can lead to again.
BundledEnvironment withWholeDownloads(BundledEnvironment earlier, const std::stop_token& stop) {
    std::erase_if(earlier.downloads, [&](const Download& it) {
        return !holdsFile(it.artifact.urls.first().toLocalFile(), it.artifact, stop);
    });
    return earlier;
}

/// A wheel that came from the bundle itself would pass for one of the user's own.
void keepWhatWasKnownOfWheels(BundledEnvironment& environment, const BundledEnvironment& earlier) {
    QMap<QString, bool> wasPublished;
    for (const BundledBuild& build : earlier.builds) {
        for (const LockedPackage& package : build.lock) {
            wasPublished[package.file.sha256] = package.hashPublished;
        }
    }
    for (BundledBuild& build : environment.builds) {
        for (LockedPackage& package : build.lock) {
            package.hashPublished = wasPublished.value(package.file.sha256, package.hashPublished);
        }
    }
}

/// Gives the manifest's bytes.
Result<QByteArray> replaceManifest(const QString& folder, const Manifest& earlier,
                                   const Manifest& manifest) {
    QByteArray bytes = manifestBytes(manifest);
    if (fileContents(folder + '/' + manifestName) != bytes) {
        TRY(writeFile(folder + '/' + manifestName, bytes));
    }
    removeOutdatedFiles(folder, earlier, manifest);
    return bytes;
}

} // namespace

Result<BundleMade> createBundle(const QString& folder, const std::vector<BundleTarget>& targets,
                                const BundleOptions& options, const Workspace& workspace,
                                Answers answers, const Supervision& supervision) {
    const QString& program = options.program;
    if (!program.isEmpty() && !fileContents(program).startsWith("MZ")) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("%1 is not a Windows program.").with(nativePath(program)),
                    msg("Name gpuready.exe after --program."));
    }
    TRY(requireWritable(folder));
    TRY(requireOwnBundleFiles(folder, options));
    answers.bundle.clear();
    const std::vector<Setup> setups = TRY(setupsFor(targets, workspace, answers));
    BundledEnvironment environment = TRY(environmentAskedFor(answers, setups.front()));
    environment.data = TRY(readDataFiles(answers, supervision.stop));

    const QByteArray bytesBefore = fileContents(folder + '/' + manifestName);
    const Manifest before = readManifest(folder, {}).value_or(Manifest());
    const auto place = findEarlierForm(environment, before);
    const BundledEnvironment earlier = place ? before.environments[*place] : BundledEnvironment();
    const BundledEnvironment kept =
        options.upgrade ? BundledEnvironment() : withWholeDownloads(earlier, supervision.stop);

    const auto run =
        TRY(Run::start(workspace.home, supervision,
                       {.from = answers.from + wheelsToKeep(kept, answers, supervision.stop)}));
    const Gathered gathered = TRY(gatherBundle(setups, workspace, answers, kept, *run));
    environment.stack = gathered.environment.stack;
    environment.requirements = gathered.environment.requirements;
    environment.builds = gathered.environment.builds;
    environment.downloads = gathered.environment.downloads;
    BundleMade made{.warnings = gathered.warnings, .isAddition = !place};
    TRY(putFilesInto(folder, environment, run->store(), made, supervision.stop));
    keepWhatWasKnownOfWheels(environment, earlier);

    Manifest manifest = before;
    if (place) {
        environment.label = environment.name.isEmpty() ? earlier.label : environment.name;
        manifest.environments[*place] = environment;
        made.changes = changesBetween(earlier, environment);
    } else {
        manifest.environments.push_back(environment);
    }
    makeLabelsDistinct(manifest);
    if (before.environments.empty() && !bytesBefore.isEmpty()) {
        made.warnings.push_back(msg("The bundle's manifest could not be read, so a new one was "
                                    "started. Add any other environment again."));
    }
    TRY(putProgramInto(folder, program, manifest, made));
    const QByteArray bytes = TRY(replaceManifest(folder, before, manifest));

    made.changed = made.changed || bytes != bytesBefore;
    for (std::size_t at = 0; at < targets.size(); ++at) {
        made.buildOfTarget.emplace_back(targets[at].name,
                                        environment.builds[gathered.buildOfTarget[at]]);
    }
    for (const Artifact& file : manifest.files()) {
        ++made.files;
        made.bytes += file.size.value_or(0);
    }
    made.manifestSha256 = sha256Of(bytes);
    made.environments = labelsIn(manifest);
    return made;
}

Result<QStringList> removeFromBundle(const QString& folder, const QString& label,
                                     const Home& home) {
    const auto run = TRY(Run::start(home));
    const Manifest before = TRY(readManifest(folder, {}));
    Manifest manifest = before;
    if (std::erase_if(manifest.environments, [&](const BundledEnvironment& it) {
            return it.label.compare(label, Qt::CaseInsensitive) == 0;
        }) == 0) {
        return fail(Failure::Input, error_code::noEnvironment,
                    msg("The bundle has no environment named \"%1\".").with(label),
                    msg("Its environments are: %1.").with(labelsIn(before).join(", ")));
    }
    if (manifest.environments.empty()) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("\"%1\" is the bundle's only environment.").with(label),
                    msg("Delete the bundle's folder if you no longer need it."));
    }
    TRY(replaceManifest(folder, before, manifest));
    return labelsIn(manifest);
}

Result<qint64> verifyBundle(const QString& folder, const std::stop_token& stop) {
    const auto asFinding = [](Error error) {
        if (error.code == error_code::badBundle) {
            error.kind = Failure::Verification;
        }
        return error;
    };
    const Manifest manifest = TRY(readManifest(folder, stop).map_error(asFinding));
    const std::vector<Artifact> files = manifest.files();
    std::vector<Message> flaws;
    for (const Artifact& file : files) {
        if (const QString path = file.urls.first().toLocalFile(); !holdsFile(path, file, stop)) {
            flaws.push_back(QFileInfo::exists(path) ? alteredInBundle(file)
                                                    : missingFromBundle(file));
        }
    }
    if (manifest.program && !holdsFile(folder + '/' + windowsProgram, *manifest.program, stop)) {
        flaws.push_back(msg("%1 has been altered.").with(QString(windowsProgram)));
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    if (!flaws.empty()) {
        return Failed(asFinding(bundleDamaged(flaws).value()));
    }
    return static_cast<qint64>(files.size());
}

} // namespace gpuready
