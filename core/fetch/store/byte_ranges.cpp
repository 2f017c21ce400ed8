#include "core/fetch/store/byte_ranges.h"

#include <algorithm>
#include <utility>

namespace gpuready {

void ByteRanges::add(ByteRange range) {
    if (range.size() <= 0) {
        return;
    }
    const auto first = std::ranges::lower_bound(ranges_, range.from, {}, &ByteRange::to);
    const auto last = std::ranges::upper_bound(ranges_, range.to, {}, &ByteRange::from);
    if (first != last) {
        range = {std::min(range.from, first->from), std::max(range.to, std::prev(last)->to)};
    }
    ranges_.insert(ranges_.erase(first, last), range);
}

void ByteRanges::remove(ByteRange range) {
    for (const ByteRange& old : std::exchange(ranges_, {})) {
        add({old.from, std::min(old.to, range.from)});
        add({std::max(old.from, range.to), old.to});
    }
}

qint64 ByteRanges::size() const {
    qint64 bytes = 0;
    for (const ByteRange& range : ranges_) {
        bytes += range.size();
    }
    return bytes;
}

qint64 ByteRanges::prefix() const {
    return ranges_.empty() || ranges_.front().from > 0 ? 0 : ranges_.front().to;
}

ByteRanges ByteRanges::missingOf(qint64 fileSize) const {
    ByteRanges missing;
    missing.add({0, fileSize});
    for (const ByteRange& range : ranges_) {
        missing.remove(range);
    }
    return missing;
}

} // namespace gpuready
