#include "core/base/files/files.h"
#include "core/model/catalog/catalog_rows.h"
#include "core/model/catalog/stack_facts.h"
#include "core/platform/sha256.h"
#include "core/platform/text_file.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

bool isRowList(const Json& value) {
    return value.is_array() && !value.empty() &&
           std::ranges::all_of(value, [](const Json& row) { return row.contains("id"); });
}

void layOver(Json& base, const Json& overlay);

void layRowsOver(Json& rows, const Json& overlayRows) {
    for (const Json& row : overlayRows) {
        const auto same = std::ranges::find_if(
            rows, [&](const Json& it) { return it.contains("id") && it["id"] == row["id"]; });
        if (row.contains("remove") && row["remove"] == true) {
            if (same != rows.end()) {
                rows.erase(same);
            }
        } else if (same == rows.end()) {
            rows.push_back(row);
        } else {
            layOver(*same, row);
        }
    }
}

/// Objects merge by key and rows by id; any other value is replaced.
void layOver(Json& base, const Json& overlay) {
    if (base.is_object() && overlay.is_object()) {
        for (auto entry = overlay.begin(); entry != overlay.end(); ++entry) {
            layOver(base[entry.key()], entry.value());
        }
    } else if (base.is_array() && isRowList(overlay)) {
        layRowsOver(base, overlay);
    } else {
        base = overlay;
    }
}

void locateScripts(Json& stacks, const QDir& folder) {
    for (Json& stack : stacks) {
        if (stack.contains("verify") && stack["verify"].is_string()) {
            stack["verify"] = folder.absoluteFilePath(stack["verify"].get<QString>());
        }
    }
}

Json builtInDocument() {
    Json document = Json::object();
    for (const QFileInfo& file : QDir(":/catalog").entryInfoList(QDir::Files)) {
        layOver(document, parseJson(fileContents(file.filePath())));
    }
    for (const QFileInfo& folder : QDir(":/stacks").entryInfoList(QDir::Dirs)) {
        Json stacks = Json::array({parseJson(fileContents(folder.filePath() + "/stack.json"))});
        locateScripts(stacks, folder.filePath());
        layOver(document["stacks"], stacks);
    }
    for (const auto& [stack, rows] : factsOfEachStack("catalog.json")) {
        layOver(document, rows);
    }
    return document;
}

} // namespace

Result<Catalog> loadCatalog(const QString& overlayFile) {
    Json document = builtInDocument();
    QString overlayHash;
    if (!overlayFile.isEmpty()) {
        Json overlay = TRY(readTypedJson(overlayFile)).root;
        overlayHash = sha256Of(jsonLine(overlay));
        for (const QString& table : JsonReader(overlay)["replace"].texts()) {
            document[table.toStdString()] = Json::array();
        }
        overlay.erase("replace");
        if (overlay.contains("stacks")) {
            locateScripts(overlay["stacks"], QFileInfo(overlayFile).absoluteDir());
        }
        layOver(document, overlay);
    }
    const JsonReader reader(document);
    Catalog catalog = readCatalogRows(reader);
    if (!reader.problem().isEmpty()) {
        return fail(Failure::Input, error_code::badCatalog,
                    msg("The catalog %1 cannot be used.").with(nativePath(overlayFile)),
                    msg("Correct that row; docs/catalog.md describes each one."),
                    {reader.problem()});
    }
    catalog.overlayFile = overlayFile.isEmpty() ? QString() : absolutePath(overlayFile);
    catalog.overlayHash = overlayHash;
    return catalog;
}

} // namespace gpuready
