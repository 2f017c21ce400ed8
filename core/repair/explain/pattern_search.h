// Looks for many patterns in one pass over a text.
#pragma once

#include "core/repair/explain/error_rules.h"
#include "core/repair/explain/squeezed_text.h"

#include <QRegularExpression>

#include <optional>

namespace gpuready {

/// Looks for many patterns in one pass over a text.
class PatternSearch {
public:
    /// How many letters after its start, and before it, a match can depend on.
    static constexpr qsizetype longestMatch = 4000;
    static constexpr qsizetype longestLookBehind = 20;

    explicit PatternSearch(const std::vector<ErrorPattern>& patterns);

    /// For each pattern, its last match that starts within `starts`.
    [[nodiscard]] std::vector<std::optional<TextSpan>> lastMatches(QStringView letters,
                                                                   TextSpan starts);

private:
    [[nodiscard]] std::optional<TextSpan> matchAt(std::size_t pattern, QStringView letters,
                                                  qsizetype start);

    const std::vector<ErrorPattern>& patterns_;
    std::vector<std::optional<QRegularExpression>> rests_; ///< Compiled when first needed.
    std::vector<PatternSet> byAnchor_;
};

} // namespace gpuready
