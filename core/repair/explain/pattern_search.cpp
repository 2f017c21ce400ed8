#include "core/repair/explain/pattern_search.h"

namespace gpuready {
namespace {

/// In one call. It bounds the work of the regular expressions, whatever the text.
constexpr int triesPerPattern = 5000;

constexpr int anchorHashBits = 14;

std::size_t anchorHash(const char16_t* letters) {
    static_assert(ErrorPattern::shortestAnchor == 4);
    const quint64 joined = quint64{letters[0]} << 48U | quint64{letters[1]} << 32U |
                           quint64{letters[2]} << 16U | quint64{letters[3]};
    return joined * 0x9E37'79B9'7F4A'7C15U >> (64 - anchorHashBits);
}

} // namespace

PatternSearch::PatternSearch(const std::vector<ErrorPattern>& patterns)
    : patterns_(patterns), rests_(patterns.size()), byAnchor_(std::size_t{1} << anchorHashBits) {
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        if (const QStringView anchor(patterns[index].anchor);
            anchor.size() >= ErrorPattern::shortestAnchor) {
            byAnchor_[anchorHash(anchor.utf16())].push_back(index);
        }
    }
}

std::vector<std::optional<TextSpan>> PatternSearch::lastMatches(QStringView letters,
                                                                TextSpan starts) {
    std::vector<std::optional<TextSpan>> matches(patterns_.size());
    std::vector<int> tries(patterns_.size());
    const qsizetype last = std::min(starts.end - 1, letters.size() - ErrorPattern::shortestAnchor);
    // Backwards, because a log ends with the error that stopped the program.
    for (qsizetype at = last; at >= starts.start; --at) {
        for (const std::size_t pattern : byAnchor_[anchorHash(letters.utf16() + at)]) {
            if (!matches[pattern] && tries[pattern] < triesPerPattern &&
                letters.sliced(at).startsWith(patterns_[pattern].anchor)) {
                ++tries[pattern];
                matches[pattern] = matchAt(pattern, letters, at);
            }
        }
    }
    return matches;
}

std::optional<TextSpan> PatternSearch::matchAt(std::size_t pattern, QStringView letters,
                                               qsizetype start) {
    const auto& [anchor, rest] = patterns_[pattern];
    const qsizetype anchorEnd = start + anchor.size();
    if (rest.isEmpty()) {
        return TextSpan{start, anchorEnd};
    }
    if (!rests_[pattern]) {
        rests_[pattern].emplace(rest);
    }
    const qsizetype from = std::max<qsizetype>(0, start - longestLookBehind);
    const QStringView window = letters.mid(from, longestMatch);
    const auto match =
        rests_[pattern]->match(QString::fromRawData(window.data(), window.size()), anchorEnd - from,
                               QRegularExpression::NormalMatch,
                               QRegularExpression::AnchorAtOffsetMatchOption |
                                   QRegularExpression::DontCheckSubjectStringMatchOption);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return TextSpan{start, from + match.capturedEnd()};
}

} // namespace gpuready
