#include "core/python/packages/pip_settings.h"
#include "tests/support/helpers.h"

namespace gpuready {

TEST(PipSettings, TheUsersLinesEncodingAndLineEndsStay) {
    EXPECT_EQ(withOurLinesChanged("a==1\r\n# \xd6\xd0\r\nmine<2", "a==1\n", "a==2\n"),
              "# \xd6\xd0\r\nmine<2\na==2\r\n");
}

TEST(PipSettings, ALineThatTheUserLiftedStaysOut) {
    EXPECT_EQ(withOurLinesChanged("b==1\n", "a<2\nb==1\n", "a<2\nb==2\n"), "b==2\n");
}

TEST(PipSettings, AConstraintAgainstTheNewBuildIsKeptAsAComment) {
    EXPECT_EQ(withOurLinesChanged("a<2\na>0\n", "", "a==2\n"),
              "# Another build is installed now: a<2\na>0\na==2\n");
}

TEST(PipSettings, TheUsersSettingWinsAndNoSectionIsRepeated) {
    const QString earlier = "[global]\nindex-url = old\n";
    const QString wanted = "[global]\nindex-url = new\ntrusted-host = new\n";
    EXPECT_EQ(withOurLinesChanged("[global]\nindex_url=mine\n", earlier, wanted),
              "[global]\ntrusted-host = new\nindex_url=mine\n");
}

TEST(PipSettings, ValuesThatTheUserAddedBelowOursKeepTheirKey) {
    const QString earlier = "[install]\nconstraint = old\n";
    const QByteArray current = "[install]\nconstraint = old\n  mine.txt\n";
    EXPECT_EQ(withOurLinesChanged(current, earlier, "[install]\nconstraint = new\n"),
              "[install]\nconstraint = new\n  mine.txt\n");
    EXPECT_EQ(withOurLinesChanged(current, earlier, ""), "[install]\nconstraint =\n  mine.txt\n");
}

} // namespace gpuready
