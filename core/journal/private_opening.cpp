#include "core/journal/private_opening.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/base/text/address.h"
#include "core/base/text/secrets.h"
#include "core/platform/private_file.h"

#include <QDir>

namespace gpuready {
namespace {

constexpr QLatin1StringView privateSuffix(".private");

QString privatePath(const QString& journal) {
    return journal + privateSuffix;
}

void removeSecrets(Json& json, const QStringList& tokens) {
    if (json.is_structured()) {
        for (Json& part : json) {
            removeSecrets(part, tokens);
        }
    } else if (json.is_string()) {
        json = withEachMasked(withoutPasswords(json.get<QString>()), tokens);
    }
}

} // namespace

Result<Json> setSecretsAside(const QString& journal, const Json& opening) {
    Json shown = opening;
    const JsonReader answers = JsonReader(opening)["answers"];
    removeSecrets(shown,
                  tokensInAddresses(answers["index_url"].text() + ' ' + answers["bundle"].text()));
    if (shown == opening) {
        return shown;
    }
    TRY(writePrivateFile(privatePath(journal), jsonLine(opening)));
    return shown;
}

Json withSecretsRestored(const QString& journal, const Json& opening) {
    const Json whole = parseJson(fileContents(privatePath(journal)));
    const bool isOfThisRun =
        whole.is_object() && JsonReader(whole)["id"].text() == JsonReader(opening)["id"].text();
    return isOfThisRun ? whole : opening;
}

QStringList journalsWithSecrets(const QString& folder) {
    QStringList journals;
    for (const QString& name : QDir(folder).entryList({privatePath("*")}, QDir::Files)) {
        journals << folder + '/' + name.chopped(privateSuffix.size());
    }
    return journals;
}

void dropSecrets(const QString& journal) {
    QFile::remove(privatePath(journal));
}

} // namespace gpuready
