#include "core/python/build/build_cache.h"

#include "core/base/files/files.h"
#include "core/fetch/store/cache.h"
#include "core/platform/sha256.h"

#include <QFileInfo>

namespace gpuready {
namespace {

QString shortHashOf(const QString& text) {
    return sha256Of(text.toUtf8()).left(32);
}

} // namespace

QString placeOfSource(const SourcePackage& source) {
    QString place = source.origin;
    if (source.form == SourcePackage::Form::Folder) {
        place = source.folder;
    } else if (place.isEmpty()) {
        place = source.archive.fileName;
    }
    return source.subdirectory.isEmpty() ? place : place + ' ' + source.subdirectory;
}

QString BuildCache::identityOf(const SourcePackage& source, const QString& fingerprint) const {
    QStringList parts{placeOfSource(source), fingerprint};
    if (source.form == SourcePackage::Form::Archive) {
        parts.append(Cache(home_.cache()).expectedSha256(source.archive));
    }
    return parts.join('\n');
}

BuildNote BuildCache::noteFor(const BuildRecipe& recipe) const {
    const SourcePackage& source = recipe.source;
    BuildNote note{.source = placeOfSource(source), .editable = source.editable};
    if (source.form == SourcePackage::Form::Archive) {
        note.archive = {.fileName = source.archive.fileName,
                        .sha256 = Cache(home_.cache()).expectedSha256(source.archive)};
    } else if (source.form == SourcePackage::Form::Folder) {
        note.folder = source.subdirectory.isEmpty() ? source.folder
                                                    : source.folder + '/' + source.subdirectory;
        note.fingerprint = fingerprintOfFolder(note.folder, source.editable);
    }
    QStringList parts{identityOf(source, note.fingerprint), recipe.builtFor};
    parts += recipe.variables.keys() + recipe.variables.values();
    if (source.editable) {
        parts.append("editable in " + source.folder);
    }
    note.key = shortHashOf(parts.join('\n'));
    return note;
}

std::optional<BuiltWheel> BuildCache::recordOf(const QString& key) const {
    const Json json = parseJson(fileContents(home_.builds() + '/' + key + ".json"));
    const auto package = convertJson<LockedPackage>(json);
    const auto requirements = convertJson<QStringList>(member<Json>(json, "requirements"));
    if (!package || !requirements) {
        return std::nullopt;
    }
    return BuiltWheel{*package, *requirements};
}

std::optional<BuiltWheel> BuildCache::find(const QString& key) const {
    auto wheel = recordOf(key);
    const Cache cache(home_.cache());
    if (wheel && (cache.knownSizeOf(wheel->package.file) || cache.find(wheel->package.file, {}))) {
        return wheel;
    }
    return std::nullopt;
}

Result<BuiltWheel> BuildCache::admit(const QString& wheel, const QString& key,
                                     const QStringList& requirements) const {
    const QFileInfo built(wheel);
    const QString name = built.fileName();
    const QString sha256 = TRY(sha256OfFile(wheel));
    const LockedPackage package{.name = normalisedPackageName(name.section('-', 0, 0)),
                                .version = name.section('-', 1, 1),
                                .file = {name, {}, sha256, built.size()},
                                .buildKey = key};
    const Cache cache(home_.cache());
    TRY(copyContents(wheel, cache.incomingPath(package.file)));
    TRY(cache.admit(package.file, sha256));
    Json record = package;
    record["requirements"] = requirements;
    TRY(writeFile(home_.builds() + '/' + key + ".json", jsonDocument(record)));
    return BuiltWheel{package, requirements};
}

QString BuildCache::factsPath(const SourcePackage& source, const char* ending) const {
    QString fingerprint;
    if (source.form == SourcePackage::Form::Folder) {
        fingerprint = fingerprintOfFolder(source.folder + '/' + source.subdirectory, true);
    }
    return home_.builds() + '/' + shortHashOf(identityOf(source, fingerprint)) + ending;
}

std::optional<SourceFacts> BuildCache::factsOf(const SourcePackage& source) const {
    const Json json = parseJson(fileContents(factsPath(source, ".facts.json")));
    const auto requirements = convertJson<QStringList>(member<Json>(json, "requirements"));
    const auto name = convertJson<QString>(member<Json>(json, "name"));
    const auto version = convertJson<QString>(member<Json>(json, "version"));
    if (!requirements || !name || !version) {
        return std::nullopt;
    }
    SourceFacts facts = source.facts;
    facts.name = *name;
    facts.version = *version;
    facts.requirements = *requirements;
    facts.requirementsAreKnown = true;
    return facts;
}

Result<> BuildCache::rememberFacts(const SourcePackage& source, const BuiltWheel& wheel) const {
    return writeFile(factsPath(source, ".facts.json"),
                     jsonDocument({{"name", wheel.package.name},
                                   {"version", wheel.package.version},
                                   {"requirements", wheel.requirements}}));
}

bool BuildCache::neededCompiler(const SourcePackage& source) const {
    return QFileInfo::exists(factsPath(source, ".needs-compiler"));
}

Result<> BuildCache::rememberNeededCompiler(const SourcePackage& source) const {
    return writeFile(factsPath(source, ".needs-compiler"), {});
}

} // namespace gpuready
