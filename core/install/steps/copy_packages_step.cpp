#include "core/base/files/files.h"
#include "core/install/steps/step_kinds.h"
#include "core/python/packages/package_metadata.h"

#include <QDir>

#include <algorithm>

// Brings along the packages of an old environment that no index has, such as one that was installed
// from Git or is being edited. "metadata" has their .dist-info folders.

namespace gpuready {
namespace {

QString nameOfPackage(const QString& metadata) {
    return normalisedPackageName(QFileInfo(metadata).fileName().section('-', 0, 0));
}

QStringList packagesToCopy(const Json& params) {
    const auto installed =
        PythonEnvironment::at(params.at("folder").get<QString>()).installedPackages();
    auto folders = params.at("metadata").get<QStringList>();
    folders.removeIf([&](const QString& it) { return installed.contains(nameOfPackage(it)); });
    return folders;
}

Result<> copyPackage(const QString& metadata, const QString& site) {
    const QString oldSite = QFileInfo(metadata).path() + '/';
    std::vector<RecordedFile> files = recordedFiles(metadata);
    // A package counts as installed once it has its RECORD.
    std::ranges::stable_partition(
        files, [](const RecordedFile& it) { return !it.path.endsWith("/RECORD"); });
    for (const RecordedFile& file : files) {
        const QString place = site + '/' + file.path.mid(oldSite.size());
        if (file.path.startsWith(oldSite) && !file.path.contains("/__pycache__/") &&
            QFileInfo(file.path).isFile() && !QFileInfo::exists(place)) {
            TRY(copyContents(file.path, place));
        }
    }
    return {};
}

Result<> copyPackages(const Json& params, StepContext& context) {
    const auto environment = PythonEnvironment::at(params.at("folder").get<QString>());
    const QStringList folders = packagesToCopy(params);
    Json oldVersions = Json::object();
    Json newVersions = Json::object();
    for (const QString& metadata : folders) {
        const std::string name = nameOfPackage(metadata).toStdString();
        oldVersions[name] = Json();
        newVersions[name] = versionOfMetadata(metadata);
    }
    TRY(context.journal.record({{"record", "change"},
                                {"what", "packages"},
                                {"where", environment.folder},
                                {"old", oldVersions},
                                {"new", newVersions}}));
    for (const QString& metadata : folders) {
        TRY(copyPackage(metadata, environment.sitePackages()));
    }
    return {};
}

} // namespace

StepKind copyPackagesKind() {
    return {
        .isDone = [](const Json& params, StepContext&) { return packagesToCopy(params).empty(); },
        .apply = copyPackages};
}

} // namespace gpuready
