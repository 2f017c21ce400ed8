#include "core/install/steps/copy_packages_step.h"

#include "core/base/files/files.h"
#include "core/install/steps/packages_step.h"
#include "core/journal/journal.h"
#include "core/python/environment/environment.h"
#include "core/python/packages/package_metadata.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

QString nameOfPackage(const QString& metadata) {
    return normalisedPackageName(QFileInfo(metadata).fileName().section('-', 0, 0));
}

QStringList packagesToCopy(const CopyPackagesStep& step) {
    const auto installed = PythonEnvironment::at(step.folder).installedPackages();
    QStringList folders = step.metadata;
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

} // namespace

CopyPackagesStep CopyPackagesStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>(), params.at("metadata").get<QStringList>()};
}

Json CopyPackagesStep::toJson() const {
    return {{"folder", folder}, {"metadata", metadata}};
}

bool CopyPackagesStep::isDone(const Look& /*look*/) const {
    return packagesToCopy(*this).empty();
}

Result<> CopyPackagesStep::apply(StepContext& context) const {
    const auto environment = PythonEnvironment::at(folder);
    const QStringList folders = packagesToCopy(*this);
    Json oldVersions = Json::object();
    Json newVersions = Json::object();
    for (const QString& package : folders) {
        const std::string name = nameOfPackage(package).toStdString();
        oldVersions[name] = Json();
        newVersions[name] = versionOfMetadata(package);
    }
    TRY(context.journal.record({{"record", "change"},
                                {"what", PackagesStep::traits.name},
                                {"where", environment.folder},
                                {"old", oldVersions},
                                {"new", newVersions}}));
    for (const QString& package : folders) {
        TRY(copyPackage(package, environment.sitePackages()));
    }
    return {};
}

} // namespace gpuready
