#include "core/base/version.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace gpuready {
namespace {

std::strong_ordering compareNumbers(const QList<int>& left, const QList<int>& right) {
    for (qsizetype at = 0; at < std::max(left.size(), right.size()); ++at) {
        if (left.value(at) != right.value(at)) {
            return left.value(at) <=> right.value(at);
        }
    }
    return std::strong_ordering::equal;
}

} // namespace

std::optional<Version> Version::parse(const QString& text) {
    static const QRegularExpression pattern(
        R"(^v?(([0-9]{1,9}(?:\.[0-9]{1,9}){0,7})((?:[._-]?(?:dev|a|b|rc|post)[0-9]{0,9}){0,3}))"
        R"((?:\+([a-z0-9._-]+))?)$)");
    static const QRegularExpression suffixPattern("([a-z]+)([0-9]*)");
    const auto match = pattern.match(text.trimmed().toLower());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    Version version;
    version.text_ = match.captured(1);
    version.localTag_ = match.captured(4);
    for (const QString& number : match.captured(2).split('.')) {
        version.numbers_.append(number.toInt());
    }
    // A plain release ranks zero: after "rc", before "post".
    static const QStringList order{"dev", "a", "b", "rc", "", "post"};
    for (const auto& suffix : suffixPattern.globalMatch(match.captured(3))) {
        version.suffixRank_ << static_cast<int>(order.indexOf(suffix.captured(1)) -
                                                order.indexOf(""))
                            << suffix.captured(2).toInt();
    }
    return version;
}

Version Version::of(const QList<int>& numbers) {
    QStringList parts;
    for (const int number : numbers) {
        parts.append(QString::number(number));
    }
    Version version;
    version.text_ = parts.join('.');
    version.numbers_ = numbers;
    return version;
}

Version Version::withoutLocalTag() const {
    Version plain = *this;
    plain.text_ = text_.section('+', 0, 0);
    plain.localTag_.clear();
    return plain;
}

bool Version::startsWith(const Version& prefix) const {
    return first(prefix.size()) == prefix.first(prefix.size());
}

std::strong_ordering Version::operator<=>(const Version& other) const {
    const auto byNumber = compareNumbers(numbers_, other.numbers_);
    return std::is_neq(byNumber) ? byNumber : compareNumbers(suffixRank_, other.suffixRank_);
}

} // namespace gpuready
