#include "core/install/bundle/manifest.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/base/log.h"
#include "core/fetch/http/http.h"
#include "core/platform/sha256.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

constexpr int manifestFormat = 1;
constexpr qsizetype largestManifest = 20'000'000;

Json bundledFileJson(const Artifact& file) {
    return {{"file", file.fileName}, {"sha256", file.sha256}, {"size", numberOrNull(file.size)}};
}

Json bundledBuildJson(const BundledBuild& build) {
    Json packages = Json::array();
    for (const LockedPackage& package : build.lock) {
        packages.push_back({{"name", package.name},
                            {"version", package.version},
                            {"guarded", package.guarded},
                            {"hash_published", package.hashPublished}});
        packages.back().update(bundledFileJson(package.file));
    }
    Json json{
        {"os", osFamilyName(build.os)},  {"glibc", build.glibc},           {"python", build.python},
        {"version", build.version},      {"build", build.build},           {"cuda", build.cuda},
        {"cuda_scope", build.cudaScope}, {"exception", build.isException}, {"packages", packages}};
    for (const BuildName& other : build.otherBuilds) {
        json["other_builds"].push_back({{"version", other.version}, {"build", other.build}});
    }
    return json;
}

Json bundledDownloadJson(const Download& download) {
    Json json{{"id", download.id},
              {"component", download.component},
              {"version", download.version},
              {"os", osFamilyName(download.os)},
              {"program", download.program},
              {"chassis", download.chassis},
              {"for_card", download.forCard},
              {"newest_capability", download.newestCapability},
              {"cuda", download.cuda},
              {"cudnn_versions", download.cudnnVersions.textWithoutLocalTags()}};
    json.update(bundledFileJson(download.artifact));
    return json;
}

Json bundledEnvironmentJson(const BundledEnvironment& environment) {
    Json json{{"name", textOrNull(environment.name)},
              {"label", environment.label},
              {"source", textOrNull(environment.source)},
              {"answers", environment.answers},
              {"stack", environment.stack},
              {"requirements", environment.requirements},
              {"downloads", Json::array()},
              {"builds", Json::array()}};
    std::ranges::transform(environment.downloads, std::back_inserter(json["downloads"]),
                           bundledDownloadJson);
    std::ranges::transform(environment.builds, std::back_inserter(json["builds"]),
                           bundledBuildJson);
    for (const BundledData& data : environment.data) {
        Json row{{"set", data.set}, {"path", data.path}};
        row.update(bundledFileJson(data.file));
        json["data"].push_back(row);
    }
    return json;
}

class ManifestReader {
public:
    explicit ManifestReader(QUrl base) : base_(std::move(base)) {}

    Manifest read(const Json& json, const JsonReader& fields) const {
        Manifest manifest{{environment(json, fields)}};
        const Json others = member<Json>(json, "other_environments");
        const std::vector<JsonReader> rows = fields["other_environments"].items();
        for (std::size_t at = 0; others.is_array() && at < rows.size(); ++at) {
            manifest.environments.push_back(environment(others[at], rows[at]));
        }
        if (fields["program"].exists()) {
            manifest.program = file(fields["program"]);
        }
        return manifest;
    }

private:
    static QString plainName(const JsonReader& field) {
        if (!isPlainFileName(field.text())) {
            field.reject(msg("\"%1\" must be a plain name, not %2."));
        }
        return field.text();
    }

    Artifact file(const JsonReader& row) const {
        Artifact file{plainName(row["file"]), {base_}, row["sha256"].text(), row["size"].number()};
        if (!isSha256(file.sha256)) {
            row["sha256"].reject(msg("\"%1\" must be 64 hexadecimal digits, not %2."));
        }
        file.urls.first().setPath(base_.path() + '/' + placeInBundle(file));
        return file;
    }

    BundledEnvironment environment(const Json& json, const JsonReader& fields) const {
        BundledEnvironment found{.answers = member<Json>(json, "answers"),
                                 .stack = fields["stack"].text(),
                                 .requirements = fields["requirements"].texts(),
                                 .name = fields["name"].text(),
                                 .label = fields["label"].text(fields["stack"].text()),
                                 .source = fields["source"].text()};
        for (const JsonReader& row : fields["builds"].items()) {
            found.builds.push_back(build(row));
        }
        for (const JsonReader& row : fields["downloads"].items()) {
            found.downloads.push_back(download(row));
        }
        for (const JsonReader& row : fields["data"].items()) {
            found.data.push_back({row["set"].text(), pathInsideFolder(row["path"]), file(row)});
        }
        return found;
    }

    static QString pathInsideFolder(const JsonReader& field) {
        static const QRegularExpression leadsOut(R"([\\:]|(^|/)[. ]*(/|$))");
        if (field.text().contains(leadsOut)) {
            field.reject(msg("\"%1\" must be a plain name, not %2."));
        }
        return field.text();
    }

    BundledBuild build(const JsonReader& row) const {
        BundledBuild build{
            osFamilyNamed(row["os"].text()), row["glibc"].version(), row["python"].version(),
            row["version"].version(),        row["build"].text(),    row["cuda"].version(),
            row["cuda_scope"].text(),        row["exception"].flag()};
        for (const JsonReader& package : row["packages"].items()) {
            build.lock.push_back({package["name"].text(), package["version"].text(), file(package),
                                  package["guarded"].flag(), package["hash_published"].flag()});
        }
        for (const JsonReader& other : row["other_builds"].items()) {
            build.otherBuilds.push_back({other["version"].version(), other["build"].text()});
        }
        return build;
    }

    Download download(const JsonReader& row) const {
        return {.id = plainName(row["id"]),
                .component = row["component"].text(),
                .version = row["version"].version(),
                .os = osFamilyNamed(row["os"].text()),
                .artifact = file(row),
                .program = row["program"].text(),
                .chassis = row["chassis"].text(),
                .forCard = row["for_card"].text(),
                .newestCapability = row["newest_capability"].version(),
                .cuda = row["cuda"].version(),
                .cudnnVersions =
                    Specifier::parse(row["cudnn_versions"].text()).value_or(Specifier())};
    }

    QUrl base_;
};

Result<QByteArray> fetchManifest(const QUrl& base, const std::stop_token& stop) {
    QUrl url = base;
    url.setPath(base.path() + '/' + manifestName);
    const Message cause =
        msg("There is no bundle at %1.")
            .with(base.isLocalFile() ? nativePath(base.toLocalFile()) : shownUrl(base));
    if (url.isLocalFile()) {
        QFile file(url.toLocalFile());
        if (file.open(QIODevice::ReadOnly)) {
            return file.read(largestManifest);
        }
        return fail(
            Failure::Input, error_code::noBundle, cause,
            msg("Name the folder that holds gpuready-bundle.json. SYSTEM reads a share as the "
                "computer's account, and has no mapped drives."),
            {verbatim(file.errorString())});
    }
    const auto reply = fetchSmallReply(url, largestManifest, stop);
    if (reply) {
        return *reply;
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    return fail(Failure::Step, error_code::noBundle, cause,
                msg("Check the address and the connection, then run it again."),
                {reply.error().cause});
}

} // namespace

QString BundledBuild::text() const {
    return version.text() + " (" + build + "), Python " + python.text() + ", " + osFamilyName(os);
}

std::vector<Artifact> Manifest::files() const {
    QMap<QString, Artifact> byPlace;
    for (const BundledEnvironment& environment : environments) {
        for (const Download& download : environment.downloads) {
            byPlace[placeInBundle(download.artifact)] = download.artifact;
        }
        for (const BundledBuild& build : environment.builds) {
            for (const LockedPackage& package : build.lock) {
                byPlace[placeInBundle(package.file)] = package.file;
            }
        }
        for (const BundledData& data : environment.data) {
            byPlace[placeInBundle(data.file)] = data.file;
        }
    }
    return {byPlace.cbegin(), byPlace.cend()};
}

QString placeInBundle(const Artifact& file) {
    return "files/" + file.sha256.left(12) + '/' + file.fileName;
}

QByteArray manifestBytes(const Manifest& manifest) {
    Json json{{"format", manifestFormat},
              {"written_by", GPUREADY_VERSION},
              {"program", manifest.program ? bundledFileJson(*manifest.program) : Json()}};
    json.update(bundledEnvironmentJson(manifest.environments.front()));
    for (const BundledEnvironment& other : manifest.environments | std::views::drop(1)) {
        json["other_environments"].push_back(bundledEnvironmentJson(other));
    }
    json["contents_sha256"] = sha256Of(jsonLine(json));
    return jsonDocument(json);
}

Result<Manifest> readManifest(const QString& bundle, const std::stop_token& stop) {
    const QUrl given = isWebUrl(QUrl(bundle)) ? QUrl(bundle) : QUrl::fromLocalFile(bundle);
    QUrl base = given.adjusted(QUrl::RemoveFragment | QUrl::StripTrailingSlash);
    if (base.fileName() == manifestName) {
        base = base.adjusted(QUrl::RemoveFilename | QUrl::StripTrailingSlash);
    }
    if (base.path() == "/") {
        base.setPath({});
    }
    const QByteArray bytes = TRY(fetchManifest(base, stop));
    Json json = parseForeignJson(bytes);
    if (JsonReader(json)["format"].number().value_or(0) > manifestFormat) {
        return fail(Failure::Input, error_code::badBundle,
                    msg("This bundle was made by a newer GPU Ready."),
                    msg("Use the gpuready.exe that is in it."));
    }
    const QString contents = JsonReader(json)["contents_sha256"].text();
    const QString pinned = given.fragment().toLower();
    if (!contents.isEmpty()) {
        json.erase("contents_sha256");
    }
    if (sha256Of(jsonLine(json)) != contents ||
        (!pinned.isEmpty() && pinned != "sha256=" + sha256Of(bytes))) {
        return bundleDamaged({msg("%1 has been altered.").with(QString(manifestName))});
    }
    const JsonReader fields(json);
    Manifest manifest = ManifestReader(base).read(json, fields);
    if (!fields.problem().isEmpty()) {
        return bundleDamaged({fields.problem()});
    }
    return manifest;
}

Failed bundleDamaged(std::vector<Message> details) {
    return fail(Failure::Input, error_code::badBundle,
                msg("The bundle is incomplete or damaged, so nothing was changed:"),
                msg("Copy it again, or run \"gpuready bundle create\" again, which repairs it."),
                std::move(details));
}

Message missingFromBundle(const Artifact& file) {
    return msg("%1 is missing.").with(placeInBundle(file));
}

Message alteredInBundle(const Artifact& file) {
    return msg("%1 has been altered.").with(placeInBundle(file));
}

} // namespace gpuready
