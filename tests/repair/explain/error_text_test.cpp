#include "core/repair/explain/error_text.h"
#include "core/repair/explain/log_encoding.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QStringEncoder>

#include <cstdio>

namespace gpuready {
namespace {

QByteArray logBytesIn(QStringConverter::Encoding encoding, const QString& text) {
    return QStringEncoder(encoding)(text);
}

/// "错误：页面文件太小"
QByteArray gbkLogLine() {
    return QByteArray::fromHex("b4edcef3a3bad2b3c3e6cec4bcfeccabd0a1") + "\r\n";
}

Result<QString> wholeErrorText(const QString& pathOrDash) {
    QString text;
    TRY(readErrorText(pathOrDash, [&](const QString& piece) { text += piece; }));
    return text;
}

TEST(LogEncoding, ReadsUnicodeWithOrWithoutAMark) {
    // In UTF-16, 上 has the byte of a line feed and ： that of Ctrl-Z.
    for (const QString text : {"Error: 上限：4\n\nend\n", "在此系统上禁止运行\n错误\n", "a\nb"}) {
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QString saved = QString(text).replace('\n', "\r\n");
            EXPECT_EQ(decodeLog(logBytesIn(encoding, saved)), text) << encoding;
            EXPECT_EQ(decodeLog(logBytesIn(encoding, text)), text) << encoding;
            EXPECT_EQ(decodeLog(logBytesIn(encoding, "\uFEFF" + saved)), text) << encoding;
        }
    }
}

TEST(LogEncoding, ReadsALogThatSeveralProgramsWrote) {
    const QByteArray wide = logBytesIn(QStringConverter::Utf16LE, "wide 宽\r\n");
    EXPECT_EQ(decodeLog(gbkLogLine() + "训练 🚀\r\n" + wide + "narrow\n" + gbkLogLine() + wide),
              "错误：页面文件太小\n训练 🚀\nwide 宽\nnarrow\n错误：页面文件太小\nwide 宽\n");
}

TEST(LogEncoding, ADamagedByteSpoilsOnlyItself) {
    EXPECT_EQ(decodeLog(QByteArray("页面文件太小 ") + '\xFF' + " end\n"),
              "页面文件太小 \uFFFD end\n");
    EXPECT_EQ(decodeLog(QByteArray("CUDA out") + '\0' + " of memory\n"), "CUDA out of memory\n");
    EXPECT_EQ(decodeLog(QByteArray("first\nout of memory") + '\0' + '\n'),
              "first\nout of memory\n");
    EXPECT_TRUE(decodeLog(logBytesIn(QStringConverter::Utf16LE, "cut short").chopped(1))
                    .startsWith("cut shor"));
}

TEST(ErrorText, ReadsAFileOrStandardInput) {
    const TestFolder folder;
    EXPECT_EQ(must(wholeErrorText(folder.write("错误.log", gbkLogLine()))), "错误：页面文件太小\n");

    const QTemporaryDir plainFolder;
    QFile piped(plainFolder.filePath("piped"));
    ASSERT_TRUE(piped.open(QIODevice::WriteOnly));
    piped.write(logBytesIn(QStringConverter::Utf16LE, "\uFEFF错误：end\r\n"));
    piped.close();
    ASSERT_NE(std::freopen(QFile::encodeName(piped.fileName()).constData(), "r", stdin), nullptr);
    EXPECT_EQ(must(wholeErrorText("-")), "错误：end\n");
    // Windows cannot remove a file that is open.
    const char* nothing = QDir::separator() == u'/' ? "/dev/null" : "NUL";
    EXPECT_NE(std::freopen(nothing, "r", stdin), nullptr);
}

TEST(ErrorText, LosesNoCharacterBetweenItsPieces) {
    const TestFolder folder;
    for (const QString line : {"Step 1: 上限\n", "上限x"}) {
        const QString text = line.repeated(120'000);
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QString path =
                folder.write("log", logBytesIn(encoding, QChar(QChar::ByteOrderMark) + text));
            EXPECT_TRUE(must(wholeErrorText(path)) == text) << encoding << line.toStdString();
        }
    }
}

TEST(ErrorText, RefusesWhatIsMissingEmptyOrHuge) {
    const TestFolder folder;
    ASSERT_TRUE(QFile::resize(folder.write("huge", "x"), maxErrorTextBytes + 1));
    folder.write("blank", "\xEF\xBB\xBF \r\n");
    const QMap<QString, QString> codes{{"absent", "read-failed"},
                                       {"", "read-failed"},
                                       {"blank", "empty-input"},
                                       {"huge", "file-too-large"}};
    for (const QString& name : codes.keys()) {
        const auto text = wholeErrorText(folder.path(name));
        ASSERT_FALSE(text);
        EXPECT_EQ(text.error().code, codes[name]);
        EXPECT_EQ(text.error().kind, Failure::Input);
        EXPECT_FALSE(text.error().hint.isEmpty());
    }
}

} // namespace
} // namespace gpuready
