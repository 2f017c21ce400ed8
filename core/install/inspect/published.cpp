#include "core/install/inspect/published.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/base/text/address.h"
#include "core/install/run/homes.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/elevation.h"
#include "core/platform/folders.h"
#include "core/platform/sha256.h"
#include "core/platform/system.h"

#include <QDir>
#include <QFile>

namespace gpuready {
namespace {

constexpr int publishedFormat = 1;

/// In the home that users look in, even if the answer "location" has moved the rest.
QString publishedPath(const QString& folder) {
    const QString key = hostOs == OsFamily::Windows ? folder.toLower() : folder;
    return usualHome().published() + '/' + sha256Of(key.toUtf8()).left(16) + ".json";
}

} // namespace

std::vector<PublishedEnvironment> publishedEnvironments() {
    QStringList folders{usualHome().published(), Home{machineHomeFolder()}.published()};
    folders.removeDuplicates();
    std::vector<PublishedEnvironment> all;
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files)) {
            const Json json = parseJson(fileContents(file.filePath()));
            const JsonReader fields(json);
            PublishedEnvironment published{
                fields["name"].text(), QDir::fromNativeSeparators(fields["environment"].text()),
                fields["index_url"].text(), fields["mirror"].text(), fields["bundle"].text()};
            for (const QString& path : fields["files"].keys()) {
                published.files[path] = fields["files"][path].text();
            }
            published.needsPassword = fields["needs_password"].flag();
            if (fields["format"].number() == publishedFormat && !published.folder.isEmpty()) {
                all.push_back(published);
            }
        }
    }
    std::ranges::sort(all, {}, &PublishedEnvironment::name);
    return all;
}

std::optional<PublishedEnvironment> findPublished(const QString& folder) {
    for (const PublishedEnvironment& published : publishedEnvironments()) {
        if (isSamePlace(published.folder, folder)) {
            return published;
        }
    }
    return std::nullopt;
}

bool isOnlyToBeUsed(const QString& folder) {
    return !isElevated() && findPublished(folder);
}

Result<> writePublished(const PublishedEnvironment& published) {
    Json files = Json::object();
    for (auto it = published.files.cbegin(); it != published.files.cend(); ++it) {
        files[it.key().toStdString()] = it.value();
    }
    const bool needsPassword = shownAddress(published.indexUrl) != published.indexUrl ||
                               shownAddress(published.bundle) != published.bundle;
    const QByteArray record =
        jsonDocument({{"format", publishedFormat},
                      {"name", published.name},
                      {"environment", nativePath(published.folder)},
                      {"index_url", textOrNull(shownAddress(published.indexUrl))},
                      {"mirror", textOrNull(published.mirror)},
                      {"bundle", textOrNull(shownAddress(published.bundle))},
                      {"needs_password", needsPassword},
                      {"files", files}});
    if (fileContents(publishedPath(published.folder)) == record) {
        return {};
    }
    return writeFile(publishedPath(published.folder), record);
}

void removePublished(const QString& folder) {
    QFile::remove(publishedPath(folder));
    QDir().rmdir(usualHome().published());
}

Answers withLabsSources(Answers given) {
    if (!(given.indexUrl + given.mirror + given.bundle).isEmpty()) {
        return given;
    }
    for (const PublishedEnvironment& published : publishedEnvironments()) {
        if (published.needsPassword) {
            continue;
        }
        if (given.indexUrl.isEmpty() && given.mirror.isEmpty()) {
            given.indexUrl = published.indexUrl;
            given.mirror = published.mirror;
        }
        if (given.bundle.isEmpty()) {
            given.bundle = published.bundle;
        }
    }
    given.bundleIsOptional = !given.bundle.isEmpty();
    return given;
}

} // namespace gpuready
