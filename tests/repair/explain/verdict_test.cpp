#include "core/repair/explain/error_rules.h"
#include "core/repair/explain/explain.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

QString verdictOn(const QString& text) {
    return verdictName(explanationOf(text).verdict);
}

QString raisedIn(const QString& file, const QString& error) {
    return "Traceback (most recent call last):\n  File \"" + file +
           "\", line 12, in <module>\n    main()\n    ^^^^^^\n" + error + '\n';
}

const char* const shapesError =
    "RuntimeError: mat1 and mat2 shapes cannot be multiplied (64x784 and 512x10)";

} // namespace

TEST(Verdict, IsInstallationWhenThereIsAFinding) {
    EXPECT_EQ(verdictOn(raisedIn("a.py", "ModuleNotFoundError: No module named 'torch'")),
              "installation");
}

TEST(Verdict, IsProgramWhenARuleShowsIt) {
    for (const char* error :
         {shapesError, "NameError: name 'modle' is not defined",
          "IndentationError: unexpected indent", "SyntaxError: '(' was never closed",
          "IndexError: Target 10 is out of bounds.",
          "FileNotFoundError: [Errno 2] No such file or directory: 'data/train.csv'",
          "RuntimeError: Trying to backward through the graph a second time"}) {
        EXPECT_EQ(verdictOn(raisedIn(R"(D:\course\train.py)", error)), "program") << error;
    }
}

TEST(Verdict, IsUnknownForWhatABrokenInstallCanCauseToo) {
    for (const char* error :
         {"Segmentation fault", "TypeError: f() got an unexpected keyword argument 'x'",
          "AttributeError: 'Net' object has no attribute 'x'", "SyntaxError: invalid syntax",
          "IndexError: list index out of range", "ZeroDivisionError: division by zero",
          "KeyError: 'cuda_version'", "NameError: name 'torch' is not defined",
          "RuntimeError: The size of tensor a (3) must match the size of tensor b (8)",
          "FileNotFoundError: [Errno 2] No such file or directory: '/e/site-packages/a/b.csv'"}) {
        EXPECT_NE(verdictOn(raisedIn("train.py", error)), "program") << error;
    }
    for (const char* error : {shapesError, "NameError: name 'helper' is not defined",
                              "IndentationError: unexpected indent"}) {
        EXPECT_EQ(verdictOn(raisedIn("/e/site-packages/models/net.py", error)), "unknown") << error;
    }
    EXPECT_EQ(verdictOn("It does not work."), "unknown");
}

TEST(Verdict, GoesByTheLastError) {
    const QString mistake = raisedIn("train.py", shapesError);
    const QString other = raisedIn("train.py", "RuntimeError: something new");
    EXPECT_EQ(verdictOn(other + mistake), "program");
    EXPECT_EQ(verdictOn(mistake + other), "unknown");
    EXPECT_EQ(verdictOn(mistake + "Segmentation fault"), "unknown");
}

TEST(Verdict, ProgramRulesNameOnlyKnownSigns) {
    ASSERT_FALSE(errorRules().programRules.empty());
    for (const ErrorRule& rule : errorRules().programRules) {
        EXPECT_THAT(rule.needed + rule.forbidden, testing::IsSubsetOf(errorRules().signs.keys()));
    }
}

TEST(LongLog, ACauseIsFoundWhereverTheLogIsCut) {
    const QString error = "OSError: [WinError 1455] The paging file is too small";
    for (const QString filling : {"x", "step 1\n", "="}) {
        for (qsizetype before = 12'200; before < 16'500; before += 23) {
            const auto findings = explainText(filling.repeated(before).left(before) + error +
                                              filling.repeated(20'000).left(20'000));
            ASSERT_EQ(findings.size(), 1U) << before;
            EXPECT_EQ(findings.front().cause, "page-file-too-small");
        }
    }
}

TEST(LongLog, QuotedCodeIsNoCauseWhereverTheLogIsCut) {
    const QString frame = "  File \"a.py\", line 1, in f\n    retry('CUDA out of memory')\n";
    EXPECT_TRUE(explainText(frame.repeated(5000)).empty());
}

} // namespace gpuready
