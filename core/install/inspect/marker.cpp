#include "core/install/inspect/marker.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/platform/elevation.h"
#include "core/platform/registry_values.h"
#include "core/platform/sha256.h"
#include "core/platform/system.h"

#include <QDir>

namespace gpuready {
namespace {

constexpr int markerFormat = 1;

QString markerPath(const Home& home, const QString& environment) {
    const QString folder = hostOs == OsFamily::Windows ? environment.toLower() : environment;
    return home.markers() + '/' + sha256Of(folder.toUtf8()).left(16) + ".json";
}

constexpr const char* ownKey = R"(HKLM\SOFTWARE\GPUReady)";

QString environmentsKey() {
    return QString(ownKey) + "\\Environments";
}

bool isKeyOf(const QString& key, const QString& environment) {
    return readRegistryValue(key, "Environment")
               .value_or(RegistryValue())
               .text()
               .compare(nativePath(environment), Qt::CaseInsensitive) == 0;
}

/// Named after the folder. If another environment has that name already, a hash follows it.
QString markerKey(const QString& environment) {
    const QString plain = environmentsKey() + '\\' + QDir(environment).dirName();
    const QString distinct = plain + '-' + sha256Of(environment.toLower().toUtf8()).left(6);
    const QString holder = readRegistryValue(plain, "Environment").value_or(RegistryValue()).text();
    const bool isAnothers =
        !holder.isEmpty() && !isKeyOf(plain, environment) && QFileInfo::exists(holder);
    return isAnothers || isKeyOf(distinct, environment) ? distinct : plain;
}

/// The hash is written last, since a detection rule looks at it.
QList<std::pair<QString, QString>> registryValuesOf(const Marker& marker) {
    return {{"Environment", nativePath(marker.environment)},
            {"VerifiedOn", marker.verifiedOn},
            {"Hardware", marker.hardware},
            {"Finished", marker.finished},
            {"EnvironmentCount", QString::number(marker.environmentCount)},
            {"AnswersSha256", marker.answersSha256}};
}

bool mayPublish() {
    return hostOs == OsFamily::Windows && isElevated();
}

} // namespace

QString hardwareText(const Machine& machine) {
    QStringList parts;
    for (const Gpu& gpu : machine.gpus) {
        parts.append(gpu.name);
    }
    return parts.isEmpty() ? "CPU" : (parts.join(", ") + ' ' + machine.driver.text()).trimmed();
}

std::vector<Marker> allMarkers(const Home& home) {
    std::vector<Marker> markers;
    for (const QFileInfo& file : QDir(home.markers()).entryInfoList({"*.json"}, QDir::Files)) {
        const Json json = parseJson(fileContents(file.filePath()));
        const JsonReader fields(json);
        if (fields["format"].number() != markerFormat) {
            continue;
        }
        Marker marker{QDir::fromNativeSeparators(fields["environment"].text()),
                      fields["fingerprint"].text(),
                      fields["answers_sha256"].text(),
                      fields["verified_on"].text(),
                      fields["hardware"].text(),
                      fields["finished"].text(),
                      convertJson<std::vector<LeftOut>>(member<Json>(json, "left_out"))
                          .value_or(std::vector<LeftOut>()),
                      fields["environment_count"].number().value_or(1)};
        for (const QString& path : fields["data_files"].keys()) {
            marker.dataFiles[path] = fields["data_files"][path].number().value_or(0);
        }
        marker.dataSha256 = fields["data_sha256"].text();
        markers.push_back(marker);
    }
    return markers;
}

std::optional<Marker> findMarker(const Home& home, const QString& fingerprint) {
    const std::vector<Marker> markers = allMarkers(home);
    const auto found = std::ranges::find(markers, fingerprint, &Marker::fingerprint);
    return found == markers.end() ? std::nullopt : std::optional(*found);
}

Result<> writeMarker(const Home& home, const Marker& marker) {
    Json dataFiles = Json::object();
    for (auto it = marker.dataFiles.cbegin(); it != marker.dataFiles.cend(); ++it) {
        dataFiles[it.key().toStdString()] = it.value();
    }
    TRY(writeFile(markerPath(home, marker.environment),
                  jsonDocument({{"format", markerFormat},
                                {"environment", nativePath(marker.environment)},
                                {"fingerprint", marker.fingerprint},
                                {"answers_sha256", marker.answersSha256},
                                {"verified_on", marker.verifiedOn},
                                {"hardware", marker.hardware},
                                {"finished", marker.finished},
                                {"left_out", marker.leftOut},
                                {"environment_count", marker.environmentCount},
                                {"data_files", dataFiles},
                                {"data_sha256", textOrNull(marker.dataSha256)}})));
    return publishMarker(marker);
}

Result<> publishMarker(const Marker& marker) {
    if (!mayPublish()) {
        return {};
    }
    const QString key = markerKey(marker.environment);
    for (const auto& [name, text] : registryValuesOf(marker)) {
        if (readRegistryValue(key, name) != RegistryValue::ofText(text)) {
            TRY(writeRegistryValue(key, name, RegistryValue::ofText(text)));
        }
    }
    return {};
}

void removeMarker(const Home& home, const QString& environment) {
    QFile::remove(markerPath(home, environment));
    const QString key = markerKey(environment);
    if (!mayPublish() || !isKeyOf(key, environment)) {
        return;
    }
    for (const auto& value : registryValuesOf({})) {
        std::ignore = writeRegistryValue(key, value.first, std::nullopt);
    }
    // A detection rule may ask only whether the key exists.
    for (const QString& each : {key, environmentsKey(), QString(ownKey)}) {
        removeRegistryKeyIfEmpty(each);
    }
}

} // namespace gpuready
