// Parses and compares version numbers.
#pragma once

#include <QList>
#include <QString>

#include <compare>
#include <optional>

namespace gpuready {

/// A dotted version, ordered by number, with Python's suffixes ("1.7.0.post2", "2.1.0+cu121").
/// The local tag after "+" is kept but never compared. The default value is "no version".
class Version {
public:
    Version() = default;
    [[nodiscard]] static std::optional<Version> parse(const QString& text);
    [[nodiscard]] static Version of(const QList<int>& numbers);

    /// As it was written, so 441.20 and 3.10 keep their zeros.
    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] const QString& localTag() const { return localTag_; }
    [[nodiscard]] bool isEmpty() const { return numbers_.isEmpty(); }
    [[nodiscard]] qsizetype size() const { return numbers_.size(); }
    [[nodiscard]] int operator[](qsizetype index) const { return numbers_.value(index); }
    /// The first `count` numbers: 3.12.4 → 3.12.
    [[nodiscard]] Version first(qsizetype count) const { return of(numbers_.mid(0, count)); }
    [[nodiscard]] Version withoutLocalTag() const;
    /// 3.12.4 starts with 3.12, but not with 3.1.
    [[nodiscard]] bool startsWith(const Version& prefix) const;

    std::strong_ordering operator<=>(const Version& other) const;
    bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }

private:
    QString text_;
    QList<int> numbers_;
    QList<int> suffixRank_;
    QString localTag_;
};

} // namespace gpuready
