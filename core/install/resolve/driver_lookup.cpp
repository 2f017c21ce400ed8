#include "core/install/resolve/driver_lookup.h"

#include "core/base/json/json_reader.h"
#include "core/base/log.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gpuready {
namespace {

/// The driver adds to a card's name what NVIDIA's list leaves out.
QString comparableName(const QString& name) {
    static const QRegularExpression extras(
        R"(^nvidia |\s*\(.*\)| [0-9]+ ?gb\b| with max-q design| collectors edition)");
    return name.toLower().remove(extras).simplified();
}

QByteArray askNvidia(const QUrl& service, const QString& query, const Sources& sources,
                     const std::stop_token& stop) {
    // A bundle takes the look-up's addresses away.
    if (service.isEmpty()) {
        return {};
    }
    for (QUrl url : sources.withMirrors({.urls = {service}}).urls) {
        url.setQuery(query);
        const auto reply = fetchSmallReply(url, 16 << 20, stop);
        if (reply) {
            return *reply;
        }
        logLine(shownUrl(url) + ": " + translated(reply.error().cause));
    }
    return {};
}

} // namespace

QList<qint64> productsNamed(const QByteArray& productList, const QString& cardName) {
    QList<qint64> products;
    QXmlStreamReader xml(productList);
    QString name;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"Name") {
            name = comparableName(xml.readElementText());
        } else if (xml.name() == u"Value" && name == comparableName(cardName)) {
            products.append(xml.readElementText().toLongLong());
        }
    }
    return products;
}

std::vector<Download> driversInReply(const QByteArray& reply) {
    const Json json = parseForeignJson(reply);
    std::vector<Download> drivers;
    for (const JsonReader& entry : JsonReader(json)["IDS"].items()) {
        const JsonReader info = entry["downloadInfo"];
        const QUrl url(info["DownloadURL"].text());
        const Version version = info["Version"].version();
        if (!version.isEmpty() && isWebUrl(url) && isPlainFileName(url.fileName()) &&
            !info["IsBeta"].flag()) {
            drivers.push_back({.version = version, .artifact = {url.fileName(), {url}}});
        }
    }
    return drivers;
}

QList<qint64> lookUpProducts(const QString& cardName, const Catalog& catalog,
                             const Sources& sources, const std::stop_token& stop) {
    return productsNamed(askNvidia(catalog.nvidia.productLookup, "TypeID=3", sources, stop),
                         cardName);
}

std::vector<Download> lookUpDrivers(qint64 product, const Version& windows, const Catalog& catalog,
                                    const Sources& sources, const std::stop_token& stop) {
    // Windows 11 is 135 and Windows 10 is 57. Old cards are listed only for 10, and the oldest
    // have no DCH driver.
    QStringList routes{"osID=57&dch=1", "osID=57&dch=0"};
    if (windows[2] >= 22'000) {
        routes.prepend("osID=135&dch=1");
    }
    // The service is not documented, and reports differ on the further parameters that it takes.
    for (const char* further : {"&languageCode=1033&upCRD=0&sort1=0&numberOfResults=100", ""}) {
        for (const QString& route : routes) {
            const QString query =
                QString("func=DriverManualLookup&pfid=%1&%2").arg(product).arg(route) + further;
            const QByteArray reply = askNvidia(catalog.nvidia.driverLookup, query, sources, stop);
            if (auto drivers = driversInReply(reply); !drivers.empty()) {
                return drivers;
            }
            if (reply.isEmpty()) {
                break;
            }
        }
    }
    return {};
}

} // namespace gpuready
