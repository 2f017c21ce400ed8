#include "core/repair/report/source_lines.h"
#include "tests/support/helpers.h"

namespace gpuready {

TEST(SourceLines, GoFromEveryKindOfTracebackAndTheErrorStays) {
    const QString longCode = "use(HIDDEN" + QString(400, 'x') + ')';
    const QString notebook =
        "Traceback (most recent call last)\nFile a.py:2\n      1 k = HIDDEN\n----> 2 use(k)\n";
    for (const QString& traceback :
         QStringList{"  File \"a.py\", line 1, in f\n    use(\n        HIDDEN)\n    ^^^\n",
                     "  File \"a.py\", line 1, in f\n    raise E(\"Error: HIDDEN\")\n",
                     "  File \"a.py\", line 1, in f\n    " + longCode + '\n',
                     "[rank0]:   File \"a.py\", line 1, in f\n[rank0]:     use(HIDDEN)\n",
                     "File \"a.py\", line 1, in f\nuse(HIDDEN)\n",
                     "a.py:1: UserWarning: old\n  use(HIDDEN)\n", notebook}) {
        const std::string kept = withoutSourceLines(traceback + "ValueError: bad\n").toStdString();
        EXPECT_THAT(kept, Not(HasSubstr("HIDDEN")));
        EXPECT_THAT(kept, testing::AllOf(HasSubstr("a.py"), HasSubstr("ValueError: bad")));
    }
}

} // namespace gpuready
