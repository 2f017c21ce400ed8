// A set of ranges of a file's bytes.
#pragma once

#include <QtGlobal>

#include <vector>

namespace gpuready {

/// From the byte `from` up to, and not including, `to`.
struct ByteRange {
    qint64 from = 0;
    qint64 to = 0;

    [[nodiscard]] qint64 size() const { return to - from; }
    bool operator==(const ByteRange&) const = default;
};

/// A set of a file's bytes, as ranges in order that do not touch.
class ByteRanges {
public:
    void add(ByteRange range);
    void remove(ByteRange range);

    [[nodiscard]] const std::vector<ByteRange>& ranges() const { return ranges_; }
    [[nodiscard]] qint64 size() const;
    /// How many bytes there are before the first that is missing.
    [[nodiscard]] qint64 prefix() const;
    /// Just past the last byte.
    [[nodiscard]] qint64 end() const { return ranges_.empty() ? 0 : ranges_.back().to; }
    /// The bytes of a file of that size that are not in this set.
    [[nodiscard]] ByteRanges missingOf(qint64 fileSize) const;

private:
    std::vector<ByteRange> ranges_;
};

} // namespace gpuready
