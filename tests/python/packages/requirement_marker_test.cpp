#include "core/platform/system.h"
#include "core/python/packages/requirement_marker.h"
#include "tests/support/helpers.h"

namespace gpuready {

TEST(RequirementMarker, ComparesVersionsAsNumbersAndAndBeforeOr) {
    const auto holds = [](const char* marker) { return markerHolds(marker, version("3.10.4")); };
    EXPECT_EQ(holds(""), true);
    EXPECT_EQ(holds("python_version < '3.9'"), false);
    EXPECT_EQ(holds(R"(python_version>="3.9" and python_full_version!="3.10.4")"), false);
    EXPECT_EQ(holds("'3.9' < python_version"), true);
    EXPECT_EQ(holds("python_version == '3.*' or os_name == 'a' and os_name == 'b'"), true);
    EXPECT_EQ(holds("(python_version == '3.*' or os_name == 'a') and os_name == 'b'"), false);
    EXPECT_EQ(holds("python_version not in '2.7 3.5'"), true);
    EXPECT_EQ(holds("sys_platform == 'win32'"), hostOs == OsFamily::Windows);
}

TEST(RequirementMarker, KnowsExtrasAndSaysWhatItCannotTell) {
    const Version python = version("3.12");
    EXPECT_EQ(markerHolds("extra == 'and_cuda'", python), false);
    EXPECT_EQ(markerHolds("extra == 'and_cuda'", python, {"all", "And-CUDA"}), true);
    for (const QString& marker : {QString("platform_release > '5'"), QString("(os_name == 'nt'"),
                                  QString("os_name"), QString(100'000, '(')}) {
        EXPECT_EQ(markerHolds(marker, python), std::nullopt);
    }
}

} // namespace gpuready
