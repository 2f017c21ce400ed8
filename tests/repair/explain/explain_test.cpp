#include "core/repair/explain/causes.h"
#include "core/repair/explain/error_rules.h"
#include "core/repair/explain/explain.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

Finding likeliestFinding(const QString& text) {
    const auto findings = explainText(text);
    return findings.empty() ? Finding() : findings.front();
}

QString evidenceShownFor(const QString& text) {
    return translated(likeliestFinding(text).evidence).join('\n');
}

TEST(Explain, QuotesTheMatchingLine) {
    const Finding finding =
        likeliestFinding("Epoch 1\r\n  OSError: [Errno 28] No space left on device \r\nDone\r\n");
    EXPECT_EQ(finding.cause, "disk-full");
    EXPECT_EQ(finding.evidence,
              std::vector{verbatim("OSError: [Errno 28] No space left on device")});
    EXPECT_EQ(finding.fix, findingOf("disk-full", {}).fix);
}

TEST(Explain, KeepsEvidenceShortAndFreeOfPasswords) {
    const QString padding = QString("word 🚀 ").repeated(500);
    const QString shown = evidenceShownFor(
        padding + "Could not fetch URL https://li:hunter2@example.org/simple/ " + padding);
    EXPECT_THAT(shown.toStdString(), HasSubstr("Could not fetch URL https://example.org/simple/"));
    EXPECT_LT(shown.size(), 310);
}

TEST(Explain, ReadsLinesWrappedAtAnyWidth) {
    const QString error = R"(OSError: [WinError 126] The specified module could not be found. )"
                          R"(Error loading "E:\my lab\torch\lib\fbgemm.dll" or one of its)";
    for (qsizetype width = 20; width < 130; width += 3) {
        QString wrapped;
        for (qsizetype at = 0; at < error.size(); at += width) {
            wrapped += error.mid(at, width) + "\r\n";
        }
        EXPECT_EQ(likeliestFinding(wrapped).cause, "vc-runtime-missing") << width;
    }
    EXPECT_EQ(evidenceShownFor("因为在此系统上禁止运\n行脚本。\n所在位置 行:1"),
              "因为在此系统上禁止运\n行脚本。");
}

TEST(Explain, ReadsThroughColourCodes) {
    for (const QString escape : {"\x1b", "←", "\\u001b", ""}) {
        const QString text = QString("%1[1;31mModuleNotFoundError%1[0m: No module named 'torch'");
        EXPECT_EQ(evidenceShownFor(text.arg(escape)),
                  "ModuleNotFoundError: No module named 'torch'");
    }
}

TEST(Explain, ReadsThroughMarkdownAndFrames) {
    for (const char* text : {"> > **AttributeError**: `\\_ARRAY\\_API` not\n> > found",
                             "│ AttributeError: module “numpy” has no │\n│ attribute ‘int’ │"}) {
        EXPECT_EQ(likeliestFinding(text).cause, "numpy-mismatch") << text;
    }
}

TEST(Explain, ReadsChineseThatWasDecodedWrongly) {
    const QByteArray gbk = QByteArray::fromHex("d2b3c3e6cec4bcfeccabd0a1");
    const QString utf8AsGbk = "椤甸潰鏂囦欢澶\uFFFD灏";
    for (const QString& reason : {QString::fromLatin1(gbk), QString::fromUtf8(gbk), utf8AsGbk,
                                  QString::fromLatin1(QString("页面文件太小").toUtf8())}) {
        EXPECT_EQ(likeliestFinding("ImportError: DLL load failed: " + reason).cause,
                  "page-file-too-small");
    }
    EXPECT_EQ(likeliestFinding("DLL load failed: ??\uFFFD" + QString(QChar(0xD83D))).cause,
              "dll-load-failed");
}

TEST(Explain, FindsAnErrorAmidNearMisses) {
    const QString nearMisses = QString("WinError 12 could not load library [1;\n").repeated(5000);
    EXPECT_EQ(likeliestFinding(nearMisses + "CUDA out of memory\n" + nearMisses).cause,
              "gpu-out-of-memory");
}

TEST(ExplainData, IsCompiledInSoThatNoFileOrDocumentIsNeeded) {
    const TestFolder empty;
    const QString before = QDir::currentPath();
    ASSERT_TRUE(QDir::setCurrent(empty.path()));
    const Finding finding = likeliestFinding("MemoryError");
    QDir::setCurrent(before);
    EXPECT_THAT(finding.summary.id.toStdString(), HasSubstr("RAM"));
    EXPECT_TRUE(QFile::exists(":/repair/causes.json"));
}

TEST(ExplainData, HasWordsForEveryCause) {
    for (const QString& cause : causeIds()) {
        const Finding finding = findingOf(cause, {});
        EXPECT_TRUE(finding.summary.id.endsWith('.')) << cause.toStdString();
        EXPECT_FALSE(finding.fix.isEmpty()) << cause.toStdString();
        EXPECT_FALSE(finding.fix.id.contains("System32")) << cause.toStdString();
    }
}

TEST(ExplainData, HasOnlyPatternsThatCanMatch) {
    const QRegularExpression squeezedOut(R"([A-Z:,;<>"`])");
    for (const auto& [anchor, rest] : errorRules().patterns) {
        SCOPED_TRACE((anchor + rest).toStdString());
        EXPECT_GE(anchor.size(), ErrorPattern::shortestAnchor);
        EXPECT_FALSE(anchor.contains(squeezedOut));
        EXPECT_TRUE(QRegularExpression(rest).isValid());
        EXPECT_FALSE(rest.contains(QRegularExpression("<[a-z0-9-]+>"))) << "an unknown term";
    }
}

TEST(ExplainData, NamesOnlyKnownCausesAndSigns) {
    const ErrorRules& all = errorRules();
    for (const ErrorRule& rule : all.rules) {
        EXPECT_GT(rule.weight, 0);
        EXPECT_THAT(rule.causes, testing::IsSubsetOf(causeIds()));
        EXPECT_THAT(rule.needed + rule.forbidden, testing::IsSubsetOf(all.signs.keys()));
    }
}

} // namespace
} // namespace gpuready
