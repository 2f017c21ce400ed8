#include "core/base/text/nearest.h"

#include <algorithm>
#include <numeric>

namespace gpuready {
namespace {

qsizetype editDistance(const QString& from, const QString& to) {
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype at = 1; at < row.size(); ++at) {
            const qsizetype replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.last();
}

} // namespace

QString nearestWord(const QString& typed, const QStringList& known) {
    const QString word = typed.left(64).toLower();
    const auto remoteness = [&](const QString& candidate) {
        // "python_version" is nearer to "python" than its spelling alone says.
        const QString lower = candidate.toLower();
        const bool overlaps = word.contains(lower) || lower.contains(word);
        return editDistance(word, lower) * (overlaps ? 1 : 4);
    };
    const auto nearest = std::ranges::min_element(known, {}, remoteness);
    return nearest == known.end() ? QString() : *nearest;
}

} // namespace gpuready
