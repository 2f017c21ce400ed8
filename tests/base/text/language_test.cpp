#include "core/base/text/columns.h"
#include "core/base/text/language.h"
#include "tests/support/helpers.h"

namespace gpuready {

TEST(Language, IsTheFirstOfOursThatTheUserReads) {
    EXPECT_EQ(languageAmong({"zh-Hans-CN", "en-US"}), simplifiedChinese);
    EXPECT_EQ(languageAmong({"ja-JP", "zh-SG"}), simplifiedChinese);
    EXPECT_EQ(languageAmong({"en-GB", "zh-CN"}), english);
    EXPECT_EQ(languageAmong({"zh-TW"}), english);
}

TEST(Language, ReordersArgumentsAndLeavesTheirTextAlone) {
    const Message message = msg("Use Python %1 at %2").with("3.12", "C:/%1");
    useLanguage(simplifiedChinese);
    const QString chinese = translated(message);
    useLanguage(english);
    EXPECT_EQ(chinese, "使用位于 C:/%1 的 Python 3.12");
    EXPECT_EQ(translated(message), "Use Python 3.12 at C:/%1");
}

TEST(Columns, ChineseIsTwiceAsWideAndBreaksAfterPunctuation) {
    EXPECT_EQ(padded("内存", 6), "内存  ");
    const QString clause = QString(30, u'字') + "，";
    EXPECT_EQ(paragraph("! ", clause + clause), "! " + clause + "\n  " + clause + '\n');
}

} // namespace gpuready
