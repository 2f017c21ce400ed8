#include "core/repair/report/redact.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

using Redactions = QList<std::pair<QString, QString>>;

void expectRedactions(const QStringList& names, const Redactions& cases) {
    for (const auto& [text, expected] : cases) {
        EXPECT_EQ(withoutPersonalDetails(text, names), expected);
        EXPECT_EQ(withoutPersonalDetails(expected, names), expected);
    }
}

TEST(Redact, RemovesThisPcsNamesHoweverTheyAreWritten) {
    expectRedactions({"Zhang San", "D:/People/Zhang San", "ZS-LAPTOP"},
                     {{R"(D:\People\Zhang San\a.py)", R"(<home>\a.py)"},
                      {R"('d:\\people\\ZHANG SAN\\a.py')", R"('<home>\\a.py')"},
                      {"file:///D%3A%5CPeople%5CZhang%20San%5Ca.py", "file:///<home>%5Ca.py"},
                      {R"(D:\People\ZHANGS~1\Temp)", R"(<home>\Temp)"},
                      {"/mnt/d/People/Zhang San/a.py", "/mnt/<home>/a.py"},
                      {R"(E:\zhang san\ZHANGS~2 on zs-laptop)", R"(E:\<name>\<name> on <name>)"}});
}

TEST(Redact, RemovesChineseNames) {
    expectRedactions({"张三", R"(C:\Users\张三)"},
                     {{R"(C:\Users\张三\a.py)", R"(<home>\a.py)"},
                      {R"("C:\\Users\\\u5f20\u4e09\\a.py")", R"("<home>\\a.py")"},
                      {R"(E:\张三的作业 %E5%BC%A0%E4%B8%89)", R"(E:\<name>的作业 <name>)"},
                      {R"(b'C:\\Users\\\xd5\xc5\xc8\xfd\\a')", R"(b'C:\\Users\\<user>\\a')"}});
}

TEST(Redact, RemovesAValueWhoseLabelIsInGbk) {
    // 密码, 口令, 密钥 and 令牌, with each way of going on.
    for (const char* label : {"c3dcc2eb", "bfdac1ee", "c3dcd4bf", "c1eec5c6"}) {
        for (const char* sign : {": ", " = ", "\xa3\xba"}) {
            const QString line =
                QString::fromUtf8(QByteArray::fromHex(label) + sign + "hunter2 [WinError 5]");
            EXPECT_THAT(withoutPersonalDetails(line, {}).toStdString(),
                        testing::EndsWith("<removed> [WinError 5]"));
        }
    }
}

TEST(Redact, RemovesOtherPeoplesFolders) {
    expectRedactions({"li", "C:/Users/li"},
                     {{R"(C:\Users\lily\a.py)", R"(C:\Users\<user>\a.py)"},
                      {R"(C:\Users\li ming\a.py)", R"(C:\Users\<user>\a.py)"},
                      {R"("c:/users/Mary O'Neil" is gone)", R"("c:/users/<user>" is gone)"},
                      {"cd /home/wang and run it", "cd /home/<user> and run it"},
                      {R"(C:\Users\Public\a.py)", R"(C:\Users\Public\a.py)"}});
}

TEST(Redact, ANameThatIsAWordLeavesTheWordAlone) {
    const QString text = R"(a user ran import torch in E:\lab\torch\lib, line 123: UserWarning)";
    for (const QString name : {"user", "a", "torch", "123", "port", "", "/", "E:\\"}) {
        EXPECT_EQ(withoutPersonalDetails(text, {name}), text);
    }
    expectRedactions({"torch", "LAB-07"},
                     {{R"(C:\Users\torch\torch\lib)", R"(C:\Users\<user>\torch\lib)"},
                      {"USERNAME=torch torch@lab-07", "USERNAME=<name> <name>@<name>"}});
}

TEST(Redact, RemovesPasswordsAndAddresses) {
    expectRedactions({},
                     {{"https://li:p@ss@example.org/simple", "https://example.org/simple"},
                      {"https://li:pa/ss@example.org/simple", "https://example.org/simple"},
                      {"HTTPS_PROXY=li:hunter2@example.org:80", "HTTPS_PROXY=example.org:80"},
                      {"/a?v=2&X-Amz-Signature=0a1b&n=3", "/a?v=2&X-Amz-Signature=<removed>&n=3"},
                      {"/a?access_token=0a1b&n=3", "/a?access_token=<removed>&n=3"},
                      {"ask li.ming+lab@mail.example.org.", "ask <email>."},
                      {"MY_TOKEN=abc SOME_KEY = 'd e'", "MY_TOKEN=<removed> SOME_KEY = <removed>"},
                      {R"({"password": "a b", "n": 1})", R"({"password": <removed>, "n": 1})"},
                      {"login --token abc123", "login --token <removed>"},
                      {"Authorization: Bearer abc.def-123", "Authorization: Bearer <removed>"}});
}

TEST(Redact, RemovesTokensByTheirShape) {
    const QString tail = QString("aB3").repeated(12);
    for (const QString& token : QStringList{"hf_" + tail, "ghp_" + tail, "sk-proj-" + tail,
                                            "AKIA" + tail.left(16).toUpper()}) {
        EXPECT_EQ(withoutPersonalDetails("use " + token + " here", {}), "use <removed> here");
    }
    EXPECT_EQ(withoutPersonalDetails("wandb login " + QString("0a").repeated(20), {}),
              "wandb login <removed>");
}

TEST(Redact, KeepsVersionsHashesAndSettings) {
    const QString text = "torch==2.5.1+cu124 mAP@0.5 https://example.org:8080/a.whl#sha256=" +
                         QString("0abc").repeated(16) + " commit " + QString("0a").repeated(20) +
                         " KeyError: 'x' pad_token='[PAD]' HF_TOKEN=None hf_hub_download";
    EXPECT_EQ(withoutPersonalDetails(text, {"abc", "124"}), text);
}

TEST(Redact, WorksOnTextWithHalfAnEmoji) {
    const QString text = QChar(0xD83D) + QString(" /home/wang/a password=x");
    EXPECT_TRUE(withoutPersonalDetails(text, {}).endsWith("/home/<user>/a password=<removed>"));
}

} // namespace
} // namespace gpuready
