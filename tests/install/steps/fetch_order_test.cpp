#include "core/install/steps/cached_packages.h"

#include <gmock/gmock.h>

namespace gpuready {
namespace {

std::vector<qint64> sizesInFetchOrder(const std::vector<std::optional<qint64>>& sizes) {
    Lock lock;
    for (const auto& size : sizes) {
        lock.push_back({.file = {.size = size}});
    }
    std::vector<qint64> ordered;
    for (const LockedPackage& package : inFetchOrder(lock)) {
        ordered.push_back(package.file.size.value_or(-1));
    }
    return ordered;
}

TEST(FetchOrder, ASixteenthOfTheBytesComesSmallestFirstAndTheRestLargestFirst) {
    EXPECT_THAT(sizesInFetchOrder({400, 48, 540, 200, 12, 160, 520}),
                testing::ElementsAre(12, 48, 540, 520, 400, 200, 160));
}

TEST(FetchOrder, NoWheelIsLostIfItIsAloneOrOfUnknownSize) {
    EXPECT_THAT(sizesInFetchOrder({2600}), testing::ElementsAre(2600));
    EXPECT_THAT(sizesInFetchOrder({2600, std::nullopt}), testing::ElementsAre(-1, 2600));
    EXPECT_THAT(sizesInFetchOrder({}), testing::IsEmpty());
}

} // namespace
} // namespace gpuready
