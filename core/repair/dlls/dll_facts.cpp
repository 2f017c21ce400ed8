#include "core/repair/dlls/dll_facts.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/model/catalog/stack_facts.h"

#include <algorithm>

namespace gpuready {
namespace {

bool dllNameMatches(QStringView name, QStringView pattern) {
    const qsizetype star = pattern.indexOf('*');
    if (star < 0) {
        return name.compare(pattern, Qt::CaseInsensitive) == 0;
    }
    return name.size() >= pattern.size() - 1 &&
           name.startsWith(pattern.first(star), Qt::CaseInsensitive) &&
           name.endsWith(pattern.sliced(star + 1), Qt::CaseInsensitive);
}

/// `words` are in the order of the enumeration.
template <typename Enum> Enum dllChoice(const JsonReader& field, const QStringList& words) {
    return static_cast<Enum>(words.indexOf(field.choice(words)));
}

DllLoad readDllLoad(const JsonReader& row) {
    row.allowOnly({"files", "names", "by", "search", "then_path", "optional", "gpu", "cuda"});
    return {.files = row["files"].texts(),
            .names = row["names"].texts(),
            .by = row["by"].text(),
            .call =
                dllChoice<DllCall>(row["search"], {"plain", "extension", "ctypes", "restricted"}),
            .thenPath = row["then_path"].flag(),
            .isOptional = row["optional"].flag(),
            .isForGpu = row["gpu"].flag(),
            .cuda = row["cuda"].version()};
}

FrameworkDlls readFrameworkDlls(const QString& id, const JsonReader& row) {
    row.allowOnly({"added_folders", "first_on_path", "spare_folders", "refuses_older_cudnn",
                   "loads", "source", "note"});
    FrameworkDlls framework{.id = id,
                            .addedFolders = row["added_folders"].texts(),
                            .firstOnPath = row["first_on_path"].texts(),
                            .refusesOlderCudnn = row["refuses_older_cudnn"].flag()};
    for (const JsonReader& load : row["loads"].required().items()) {
        framework.loads.push_back(readDllLoad(load));
    }
    return framework;
}

DllKind readDllKind(const JsonReader& row) {
    return {.names = {row["names"].required().texts()},
            .missingCause = row["cause"].text(DllKind().missingCause),
            .mismatchCause = row["mismatch_cause"].text(),
            .gpuNeeds = row["gpu_needs"].flag(),
            .systemCopy =
                dllChoice<DllKind::Check>(row["system_copy"], {"none", "headers", "whole"})};
}

CudnnFamily readCudnnFamily(const JsonReader& row) {
    return {.major = static_cast<int>(row["major"].required().number().value_or(0)),
            .names = {row["names"].required().texts()},
            .versionFrom = row["version_from"].required().text(),
            .majorWeight = static_cast<int>(row["major_weight"].required().number().value_or(0)),
            .opener = row["opener"].text(),
            .opens = row["opens"].texts()};
}

DllFacts readDllFacts() {
    const Json json = parseJson(fileContents(":/repair/dlls.json"));
    const JsonReader root(json);
    DllFacts facts{.windows = {root["windows"]["names"].required().texts()},
                   .pythonsOwn = root["python"]["own"].texts(),
                   .pythonLoaded = root["python"]["loaded"].texts(),
                   .condaFolders = root["python"]["conda_folders"].texts(),
                   .pinningPreloads = {root["pinning"]["preloads"].texts()},
                   .spareFolders = root["spare_folders"].texts()};
    std::ranges::transform(root["libraries"].items(), std::back_inserter(facts.kinds), readDllKind);
    std::ranges::transform(root["cudnn"].items(), std::back_inserter(facts.cudnn), readCudnnFamily);
    facts.flaw = root.problem();
    for (const auto& [stack, file] : factsOfEachStack("dlls.json")) {
        const JsonReader own(file);
        facts.frameworks.push_back(readFrameworkDlls(stack, own));
        facts.spareFolders += own["spare_folders"].texts();
        if (facts.flaw.isEmpty()) {
            facts.flaw = own.problem();
        }
    }
    return facts;
}

} // namespace

bool DllNames::has(const QString& name) const {
    return std::ranges::any_of(patterns,
                               [&](const QString& it) { return dllNameMatches(name, it); });
}

const DllKind& DllFacts::kindOf(const QString& name) const {
    static const DllKind other;
    const auto found =
        std::ranges::find_if(kinds, [&](const DllKind& it) { return it.names.has(name); });
    return found == kinds.end() ? other : *found;
}

const CudnnFamily* DllFacts::cudnnFamilyOf(const QString& name) const {
    const auto found =
        std::ranges::find_if(cudnn, [&](const CudnnFamily& it) { return it.names.has(name); });
    return found == cudnn.end() ? nullptr : &*found;
}

const DllFacts& dllFacts() {
    static const DllFacts facts = readDllFacts();
    return facts;
}

} // namespace gpuready
