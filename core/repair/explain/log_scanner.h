// Finds the error patterns in a log of any length.
#pragma once

#include "core/repair/explain/pattern_search.h"

namespace gpuready {

/// Where a pattern matched, counted from the start of the log, and the lines that show it.
struct PatternMatch {
    TextSpan span;
    QStringList lines;
};

/// One for each of errorRules().patterns.
using PatternMatches = std::vector<std::optional<PatternMatch>>;

/// Finds the last match of each error pattern in a log of any length. It keeps only the part that
/// it has not searched yet.
class LogScanner {
public:
    LogScanner();

    /// The next piece of the log, which may end anywhere.
    void add(QStringView text);
    /// Call it once, after the last piece.
    [[nodiscard]] PatternMatches finish();

private:
    void searchUpTo(qsizetype letter);

    PatternSearch search_;
    PatternMatches matches_;
    QString unfinished_; ///< Not yet in `text_`.
    SqueezedText text_;
    qsizetype searched_ = 0; ///< Letters of `text_`.
    qsizetype dropped_ = 0;  ///< Letters before `text_`.
};

} // namespace gpuready
