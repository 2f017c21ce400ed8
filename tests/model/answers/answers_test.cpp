#include "core/model/answers/answer_file.h"
#include "core/model/answers/answers.h"
#include "core/model/answers/user_paths.h"
#include "tests/support/helpers.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace gpuready {
namespace {

class AnswerFile : public testing::Test {
protected:
    Result<Answers> read(const QByteArray& bytes) {
        return readAnswerFile(folder.write("answers.json", bytes));
    }
    QString dirOf(const QByteArray& literal) {
        return must(read("{\"dir\": \"" + literal + "\"}")).dir;
    }

    TestFolder folder;
};

const char* const everyKey = R"({
  "format": 1, "name": "course",
  "stack": "pytorch==2.1.0+cu118", "nearest_version": true, "accelerator": "cuda", "driver": "581.80",
  "clean_driver_install": true, "cuda": "11.8", "cuda_scope": "system", "python": "3.10",
  "dir": "D:\\envs\\a",
  "location": "D:\\GPUReady",
  "environment": "existing", "packages": ["numpy<2"], "requirements": "D:\\r.txt",
  "project": "D:\\code", "as_of": "2023-04-16", "project_index": "use", "lock": "D:\\export",
  "from": ["D:\\wheels"],
  "trust_files": ["0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"],
  "accept_licenses": true, "mirror": "tsinghua",
  "index_url": "http://127.0.0.1/simple", "bundle": "D:\\bundle",
  "model_mirror": "http://127.0.0.1/models", "hide_driver_updates": false,
  "exclude_all_driver_updates": true,
  "tuning": ["long-paths"], "reboot": "auto", "result_dir": "\\\\server\\results",
  "files": [{"from": "D:\\weights", "to": "models"}]})";

} // namespace

TEST_F(AnswerFile, EveryKeySurvivesARoundTrip) {
    EXPECT_EQ(answersJson(must(read(everyKey))), parseJson(everyKey));
    EXPECT_EQ(answersJson(must(read(jsonDocument(answersJson({}))))), answersJson({}));
}

TEST_F(AnswerFile, IsUtf8OrWhatItsMarkSays) {
    const QString text = "{\r\n  // 实验室\r\n  \"dir\": \"D:/深度 学习\",\r\n}\r\n";
    using Converter = QStringConverter;
    EXPECT_EQ(must(read(text.toUtf8())).dir, "D:/深度 学习");
    for (const auto encoding :
         {Converter::Utf8, Converter::Utf16LE, Converter::Utf16BE, Converter::Utf32LE}) {
        EXPECT_EQ(must(read(QStringEncoder(encoding, Converter::Flag::WriteBom)(text))).dir,
                  "D:/深度 学习")
            << encoding;
    }
    for (const auto unmarked : {Converter::Utf16LE, Converter::Utf16BE}) {
        EXPECT_THAT(shown(read(QStringEncoder(unmarked)(text))), HasSubstr("save it as UTF-8"));
    }
}

TEST_F(AnswerFile, AValueInACodePageIsRefusedAndNeverGarbled) {
    // Shift-JIS 研究室, GBK 深度, GBK 深誠 (which ends in a backslash), and Western Müller.
    for (const char* name : {"8ca48b868eba", "c9eeb6c8", "c9eed55c", "4dfc6c6c6572"}) {
        EXPECT_THAT(shown(read("{\n\"dir\": \"D:/" + QByteArray::fromHex(name) + "\"\n}")),
                    testing::AllOf(HasSubstr("not-utf8"), HasSubstr("answers.json, line 2"),
                                   HasSubstr("save it as UTF-8")))
            << name;
    }
    // GBK 学习 is valid UTF-8 by chance, but the comment shows that the file is not.
    EXPECT_THAT(shown(read("{ // \xc9\xee\n\"dir\": \"D:/\xd1\xa7\xcf\xb0\"}")),
                HasSubstr("line 2: the text is not UTF-8"));
}

TEST_F(AnswerFile, ACodePageInCommentsDoesNoHarm) {
    EXPECT_EQ(
        must(read("// \xc9\xee\xd5\x5c\r\n{/* \xb6\xc8*/ \"dir\": \"D:/\\u6df1\"} # \xc9")).dir,
        "D:/深");
}

TEST_F(AnswerFile, IgnoresLetterCaseAndStraySpaces) {
    const Answers answers = must(read(
        R"({" Stack ": " PyTorch == 2.14 ", "ACCELERATOR": "CPU ", "Accept_Licenses": True, /**/ "mirror": NULL})"));
    EXPECT_EQ(answers.stack, "pytorch");
    EXPECT_EQ(answers.stackVersion.text(), "2.14");
    EXPECT_EQ(answers.accelerator, Answers::Accelerator::Cpu);
    EXPECT_TRUE(answers.acceptLicenses);
    EXPECT_EQ(must(read(R"({"accelerator": "ｃｕｄａ"})")).accelerator, Answers::Accelerator::Cuda);
}

TEST_F(AnswerFile, UnquotedVersionsKeepTheirZeros) {
    const Answers answers = must(read(R"({"python": 3.10, "driver": 581.80})"));
    EXPECT_EQ(answers.python.text(), "3.10");
    EXPECT_EQ(answers.driverVersion.text(), "581.80");
    EXPECT_THAT(shown(read(R"({"python": 3.1})")), HasSubstr("write \"3.10\""));
}

TEST_F(AnswerFile, WindowsPathsAreReadAsMeant) {
    EXPECT_EQ(dirOf(R"(D:\new\torch)"), R"(D:\new\torch)");
    EXPECT_EQ(dirOf(R"(D:\\new\\torch)"), R"(D:\new\torch)");
    EXPECT_EQ(dirOf(R"(D:\\new\torch)"), R"(D:\new\torch)");
    EXPECT_EQ(dirOf(R"(C:\users\bob)"), R"(C:\users\bob)");
    EXPECT_EQ(dirOf(R"(D:\u2024)"), R"(D:\u2024)");
    EXPECT_EQ(dirOf(R"(D:\envs\)"), R"(D:\envs\)");
    EXPECT_EQ(dirOf(R"(D:\\envs\\)"), R"(D:\envs\)");
    EXPECT_EQ(dirOf(R"(\\nas\team)"), R"(\\nas\team)");
    EXPECT_EQ(dirOf(R"(%TEMP%\torch)"), R"(%TEMP%\torch)");
    EXPECT_EQ(dirOf("D:\\\\\\u6df1\\u5ea6"), "D:\\深度");
    EXPECT_EQ(dirOf(R"(envs\new)"), folder.path("envs/new"));
    EXPECT_THAT(shown(read(R"({"dir": "\\nas\\team"})")), HasSubstr("has no drive"));
}

TEST_F(AnswerFile, RealEscapesStillWork) {
    const auto packages =
        must(read("{\"packages\": [\"numpy\\u003c2\", \"a; os_name == \\\"nt\\\"\"]}")).packages;
    EXPECT_EQ(packages.at(0).text(), "numpy<2");
    EXPECT_EQ(packages.at(1).text(), "a; os_name == \"nt\"");
}

TEST_F(AnswerFile, ErrorsNameTheLineAndTheWayOut) {
    using testing::AllOf;
    EXPECT_THAT(shown(read("{\n\n\"pyhton\": 3.9}")),
                AllOf(HasSubstr("line 3"), HasSubstr("\"python\"")));
    EXPECT_THAT(shown(read("{\"dir\": \"a\",\r\n\"DIR\": \"b\"}")),
                AllOf(HasSubstr("line 2"), HasSubstr("line 1")));
    EXPECT_THAT(shown(read("{\n\"accelerator\": \"gpu\"}")),
                AllOf(HasSubstr("line 2"), HasSubstr("auto, cuda, cpu")));
    EXPECT_THAT(shown(read("{\"dir\": \"a\"\n\"cuda\": 11}")),
                AllOf(HasSubstr("line 2"), HasSubstr("comma")));
    EXPECT_THAT(shown(read("{“dir”: 1}")), HasSubstr("ASCII punctuation"));
    EXPECT_THAT(shown(read("```json\n{}\n```")), HasSubstr("Remove the lines"));
    EXPECT_THAT(shown(read(R"({"packages": ["--pre"]})")), HasSubstr("packages[0]"));
    EXPECT_THAT(shown(read(R"({"format": 2})")), HasSubstr("newer GPU Ready"));
    EXPECT_THAT(shown(read("")), HasSubstr("empty"));
}

TEST_F(AnswerFile, HugeAndDeepFilesAreRefused) {
    EXPECT_THAT(shown(read("{" + QByteArray(1'100'000, ' ') + "}")), HasSubstr("larger than 1 MB"));
    EXPECT_THAT(shown(read("{\"from\":" + QByteArray(900'000, '['))), HasSubstr("64 levels"));
}

TEST_F(AnswerFile, DamageGivesAnswersOrAnInputError) {
    QRandomGenerator random(1);
    const QByteArray troublemakers("\\\"{}[],:/*\nu\xff\0", 14);
    for (int round = 0; round < 400; ++round) {
        QByteArray bytes = everyKey;
        bytes[random.bounded(bytes.size())] = troublemakers[random.bounded(troublemakers.size())];
        const auto answers =
            read(round % 4 == 0 ? bytes.left(random.bounded(bytes.size())) : bytes);
        EXPECT_TRUE(answers ||
                    (answers.error().kind == Failure::Input && !answers.error().hint.isEmpty()))
            << bytes.toStdString();
    }
}

TEST(UserPaths, VariablesAreExpandedOrNamed) {
    const TestFolder folder;
    qputenv("GPUREADY_TEST_NAME", "lab");
    EXPECT_EQ(must(localPath(folder.path("%GPUREADY_TEST_NAME%\\100%"))), folder.path("lab/100%"));
    EXPECT_THAT(shown(localPath("%GPUREADY_NOT_SET%/env")),
                HasSubstr("GPUREADY_NOT_SET, which is not set"));
}

TEST_F(AnswerFile, TheKeysOutsideAListAreItsDefaults) {
    const auto list = must(readAnswerList(folder.write("lab.json", R"({"environments": [
        {"name": "a"}, {"name": "b", "packages": ["y"], "stack": null, "project": "b"}],
        "stack": "yolo", "packages": ["x"], "requirements": "r.txt", "reboot": "auto"})")));
    ASSERT_EQ(list.size(), 2U);
    EXPECT_EQ(list[0].stack + list[0].packages.at(0).name, "yolox");
    EXPECT_EQ(list[1].stack + list[1].packages.at(0).name + list[1].requirementsFile, "y");
    EXPECT_TRUE(list[1].rebootAutomatically && list[1].listLength == 2);
    EXPECT_THAT(shown(onlyOneOf(list)), HasSubstr("a, b"));
}

TEST_F(AnswerFile, AMistakeInAListIsNamedWithItsLine) {
    const auto refusalOf = [&](const QByteArray& second) {
        return shown(
            read("{\"environments\": [\n{\"name\": \"a\", \"dir\": \"D:/a\"},\n" + second + "]}"));
    };
    EXPECT_THAT(refusalOf(R"({"stack": "yolo"})"), HasSubstr("line 3: an environment has no"));
    EXPECT_THAT(refusalOf(R"({"name": "b", "stak": 1})"), HasSubstr("line 3: \"stak\""));
    EXPECT_THAT(refusalOf(R"({"name": "b", "python": "new"})"), HasSubstr("line 3: the value"));
    EXPECT_THAT(refusalOf(R"({"name": "b", "reboot": "auto"})"), HasSubstr("the whole PC"));
    EXPECT_THAT(refusalOf(R"({"name": "b", "files": ["w"]})"), HasSubstr("bad-answer"));
    EXPECT_THAT(refusalOf(R"({"name": "A"})"), HasSubstr("Two environments are named"));
    EXPECT_THAT(refusalOf(R"({"name": "b", "dir": "d:\\A\\"})"), HasSubstr("would both be in"));
    EXPECT_THAT(refusalOf(R"("b")"), HasSubstr("bad-answer"));
    EXPECT_THAT(shown(read(R"({"environments": []})")), HasSubstr("from 1 to 50"));
}

} // namespace gpuready
