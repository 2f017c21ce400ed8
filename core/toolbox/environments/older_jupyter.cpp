#include "core/toolbox/environments/older_jupyter.h"

#include "core/base/files/files.h"
#include "core/base/json/json.h"

#include <algorithm>

namespace gpuready {

QStringList limitsOfOlderJupyter(const QStringList& lines, const Inspection& inspection) {
    const Json facts = parseJson(fileContents(":/environments/older_jupyter.json"));
    const auto isJupyter = [&](const QString& line) {
        return member<QStringList>(facts, "packages").contains(packageNamedIn(line));
    };
    const auto isInstalledSo = [&](const QString& text) {
        const Requirement old = Requirement::parse(text).value_or(Requirement());
        const Version installed = inspection.versionOf(old.name);
        return !installed.isEmpty() && old.specifier.allows(installed);
    };
    if (std::ranges::none_of(lines, isJupyter) ||
        std::ranges::none_of(member<QStringList>(facts, "too_old"), isInstalledSo)) {
        return {};
    }
    auto limits = member<QStringList>(facts, "limits");
    limits.removeIf(
        [&](const QString& it) { return inspection.metadata.contains(packageNamedIn(it)); });
    return limits;
}

} // namespace gpuready
