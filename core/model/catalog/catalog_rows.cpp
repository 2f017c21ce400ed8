#include "core/model/catalog/catalog_rows.h"

#include "core/model/catalog/row_fields.h"

#include <algorithm>

namespace gpuready {
namespace {

void readHardware(const JsonReader& document, Catalog& catalog) {
    for (const JsonReader& row : document["generations"].items()) {
        catalog.generations.push_back(
            {rowId(row, {"first_capability", "first_driver", "last_branch", "last_laptop_branch",
                         "lookup_product"}),
             row["first_capability"].required().version(), versionPerOs(row["first_driver"]),
             smallNumber(row["last_branch"]), smallNumber(row["last_laptop_branch"])});
        for (const QString& chassis : row["lookup_product"].keys()) {
            catalog.generations.back().lookupProducts[chassis] =
                row["lookup_product"][chassis].number().value_or(0);
        }
    }
    std::ranges::sort(catalog.generations, {}, &Generation::firstCapability);
    if (catalog.generations.empty()) {
        document["generations"].reject(msg("\"%1\" must not be empty."));
    }
    for (const JsonReader& row : document["pci_ranges"].items()) {
        rowId(row, {"last", "capability"});
        catalog.pciRanges.push_back(
            {deviceId(row["id"]), deviceId(row["last"]), row["capability"].required().version()});
    }
    for (const JsonReader& row : document["cards"].items()) {
        const QString name = rowId(row, {"devices"});
        for (const JsonReader& device : row["devices"].items()) {
            catalog.cardNames[deviceId(device)] = name;
        }
    }
    for (const JsonReader& row : document["geforce_models"].items()) {
        rowId(row, {"models"});
        for (const QString& model : row["models"].texts()) {
            catalog.geforceModels[model] = row["id"].version();
        }
    }
    catalog.unknownDevicesAreNewFrom = deviceId(document["unknown_devices_are_new_from"]);
    for (const JsonReader& row : document["cuda"].items()) {
        rowId(row, {"driver"});
        catalog.driverFloors[row["id"].version()] = versionPerOs(row["driver"].required());
    }
    catalog.driverPage = webUrl(document["driver_page"]);
    for (const JsonReader& row : document["linux_driver_commands"].items()) {
        catalog.linuxDriverCommands[rowId(row, {"command", "oldest_capability"})] = {
            row["command"].required().text(), row["oldest_capability"].version()};
    }
}

Mirror readMirror(const JsonReader& row) {
    Mirror mirror{.id =
                      rowId(row, {"index", "wheels", "files", "connections", "models"}).toLower()};
    if (const JsonReader index = row["index"]; index.exists()) {
        mirror.index = index.text() == "default" ? index.text() : webUrl(index);
    }
    for (const JsonReader& source : row["wheels"].items()) {
        mirror.wheelSources[rowId(source, {"url", "layout", "file_hosts"})] = {
            webUrl(source["url"]), source["layout"].choice({"index", "flat"}) == "flat",
            source["file_hosts"].texts()};
    }
    for (const JsonReader& files : row["files"].items()) {
        files.allowOnly({"origin", "url"});
        mirror.filePrefixes[webUrl(files["origin"])] = webUrl(files["url"]);
    }
    if (const JsonReader models = row["models"]; models.exists()) {
        models.allowOnly({"hub", "mirror"});
        mirror.modelHub = webUrl(models["hub"]);
        mirror.modelHubMirror = webUrl(models["mirror"]);
    }
    return mirror;
}

void readConnectionLimit(const JsonReader& field, const Mirror& mirror, Catalog& catalog) {
    const auto limit = field.number();
    if (!limit) {
        return;
    }
    if (*limit < 1 || *limit > 16) {
        field.reject(msg("\"%1\" must be a number from 1 to 16, not %2."));
    }
    QStringList addresses = mirror.filePrefixes.values() << mirror.index;
    for (const WheelSource& source : mirror.wheelSources) {
        addresses.append(source.url);
    }
    for (const QString& address : addresses) {
        if (isWebUrl(address)) {
            catalog.connectionLimits.append({QUrl(address), static_cast<int>(*limit)});
        }
    }
}

Download readDownload(const JsonReader& row) {
    rowId(row, {"component", "version", "os", "url", "file", "sha256", "size", "program", "signer",
                "chassis", "newest_capability", "cuda", "cudnn_versions"});
    Download download{.id = plainName(row["id"]),
                      .component = row["component"].required().text(),
                      .version = row["version"].required().version(),
                      .os = osFamilyNamed(row["os"].choice({"windows", "linux"})),
                      .program = row["program"].text(),
                      .signer = row["signer"].text(),
                      .chassis = row["chassis"].choice({"desktop", "notebook"}),
                      .newestCapability = row["newest_capability"].version(),
                      .cuda = row["cuda"].version(),
                      .cudnnVersions = versionRange(row["cudnn_versions"])};
    Artifact& artifact = download.artifact;
    for (const JsonReader& url : row["url"].items()) {
        artifact.urls.append(QUrl(webUrl(url)));
    }
    artifact.fileName = plainName(row["file"], artifact.urls.value(0).fileName());
    artifact.sha256 = row["sha256"].required().text().toLower();
    artifact.size = row["size"].number();
    if (!isSha256(artifact.sha256)) {
        row["sha256"].reject(msg("\"%1\" must be 64 hexadecimal digits, not %2."));
    }
    return download;
}

Runtime readRuntime(const JsonReader& row) {
    rowId(row, {"cudnn", "packages", "windows", "linux", "oldest_cuda"});
    const auto packagesOn = [&](const char* system) {
        return row[system].exists() ? pinList(row["packages"]) + pinList(row[system])
                                    : QStringList();
    };
    return {row["id"].version(),
            row["cudnn"].required().version(),
            {packagesOn("windows"), packagesOn("linux")},
            row["oldest_cuda"].version()};
}

NvidiaFacts readNvidiaFacts(const JsonReader& document) {
    constexpr qint64 aDay = 86'400;
    NvidiaFacts facts{document["nvidia_signer"].text(),
                      std::chrono::seconds(std::clamp<qint64>(
                          document["installer_patience_seconds"].number().value_or(0), 1, aDay)),
                      webUrl(document["toolkit_page"]),
                      webUrl(document["cudnn_page"]),
                      webUrl(document["driver_lookup"]["products"]),
                      webUrl(document["driver_lookup"]["drivers"])};
    for (const QString& stage : document["licenses"].keys()) {
        facts.licenses[stage] = webUrl(document["licenses"][stage]);
    }
    for (const JsonReader& row : document["toolkit_packages"].items()) {
        rowId(row, {"versions", "names"});
        facts.toolkitPackages.emplace_back(versionRange(row["versions"]), row["names"].texts());
    }
    for (const JsonReader& row : document["runtimes"].items()) {
        facts.runtimes.push_back(readRuntime(row));
    }
    return facts;
}

void readWheelSpans(const JsonReader& document, Catalog& catalog) {
    for (const JsonReader& row : document["wheel_spans"].items()) {
        auto& spans = catalog.wheelSpans[normalisedPackageName(rowId(row, {"pythons"}))];
        for (const QString& python : row["pythons"].keys()) {
            const QList<Version> ends = versionList(row["pythons"][python]);
            spans[Version::parse(python).value_or(Version())] = {ends.value(0), ends.value(1)};
        }
    }
    for (const JsonReader& row : document["unstated_needs"].items()) {
        if (const auto needs = Requirement::parse(pinList(row["needs"].required()).value(0))) {
            catalog.unstatedNeeds[normalisedPackageName(rowId(row, {"before", "needs"}))] = {
                row["before"].version(), *needs};
        }
    }
}

} // namespace

Catalog readCatalogRows(const JsonReader& document) {
    document.allowOnly(packageFactTables() + QStringList{"format",
                                                         "sources",
                                                         "generations",
                                                         "pci_ranges",
                                                         "geforce_models",
                                                         "cards",
                                                         "unknown_devices_are_new_from",
                                                         "cuda",
                                                         "driver_page",
                                                         "linux_driver_commands",
                                                         "stacks",
                                                         "default_stack",
                                                         "mirrors",
                                                         "downloads",
                                                         "python_preference",
                                                         "python_releases",
                                                         "wheel_spans",
                                                         "unstated_needs",
                                                         "visual_cpp_minimum",
                                                         "nvidia_downloads",
                                                         "nvidia_signer",
                                                         "installer_patience_seconds",
                                                         "toolkit_page",
                                                         "cudnn_page",
                                                         "driver_lookup",
                                                         "licenses",
                                                         "compilers",
                                                         "toolkit_packages",
                                                         "runtimes"});
    if (document["format"].number().value_or(1) != 1) {
        document["format"].reject(msg("\"%1\" is %2, which needs a newer GPU Ready."));
    }
    Catalog catalog;
    readHardware(document, catalog);
    readStacks(document, catalog);
    catalog.defaultStack = document["default_stack"].text();
    for (const JsonReader& row : document["mirrors"].items()) {
        catalog.mirrors.push_back(readMirror(row));
        readConnectionLimit(row["connections"], catalog.mirrors.back(), catalog);
    }
    catalog.compilers = readCompilerFacts(document["compilers"]);
    for (const char* table : {"downloads", "nvidia_downloads"}) {
        for (const JsonReader& row : document[table].items()) {
            catalog.downloads.push_back(readDownload(row));
        }
    }
    catalog.nvidia = readNvidiaFacts(document);
    catalog.pythonPreference = versionList(document["python_preference"]);
    for (const JsonReader& row : document["python_releases"].items()) {
        rowId(row, {"released"});
        catalog.pythonReleases[row["id"].version()] = isoDate(row["released"].required());
    }
    catalog.packages = readPackageFacts(document);
    readWheelSpans(document, catalog);
    catalog.visualCppMinimum = document["visual_cpp_minimum"].version();
    return catalog;
}

} // namespace gpuready
