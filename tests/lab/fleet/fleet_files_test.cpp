#include "core/base/files/files.h"
#include "tests/lab/fleet/fleet_samples.h"

#include <QDir>
#include <QStringEncoder>

namespace gpuready {
namespace {

class FleetFolder : public testing::Test {
protected:
    Fleet read() { return must(readFleet(folder.path())); }
    QStringList computers() {
        QStringList names;
        for (const FleetRow& row : read().rows) {
            names.append(row.result.computer);
        }
        return names;
    }
    RunResult readAs(const QByteArray& contents) {
        folder.write("PC-1.json", contents);
        return read().rows.at(0).result;
    }

    TestFolder folder;
};

TEST_F(FleetFolder, ANewResultReplacesTheOldAndReadsBackWhole) {
    for (const RunResult& result : {fleetFailure("机房-1", "a\n\"b\""), fleetSuccess("机房-1")}) {
        must(writeRunResult(folder.path(), result));
        EXPECT_EQ(read().rows.at(0).result, result);
    }
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).join('|'), "机房-1.json");
    EXPECT_TRUE(parseJson(fileContents(folder.path("机房-1.json"))).at("error").is_null());
}

TEST_F(FleetFolder, EveryComputerGetsAFileOfItsOwnInsideTheFolder) {
    const QString longName(300, QChar(0x673a));
    const QStringList names{"../up",        "a/b",    "a\\b", "a%2Fb",    "C:",  "NUL",
                            "com1.lab",     ".",      "..",   "a*?\"<>|", "a\n", longName,
                            longName + '2', ".hidden"};
    for (const QString& name : names) {
        must(writeRunResult(folder.path(), fleetSuccess(name)));
    }
    EXPECT_THAT(computers(), testing::UnorderedElementsAreArray(names));
    EXPECT_EQ(resultFileName("NUL"), "%4EUL.json");
    EXPECT_EQ(resultFileName("console.lab_1"), "console.lab_1.json");
}

TEST_F(FleetFolder, AVeryLongErrorStillGivesAReadableResult) {
    must(writeRunResult(folder.path(), fleetFailure("PC-1", QString(300'000, QChar(0x673a)))));
    EXPECT_EQ(read().count(statusFailed), 1);
}

TEST_F(FleetFolder, OnlyJsonFilesAreRowsAndTheyAreInNaturalOrder) {
    for (const char* name : {"PC-10", "pc-2", "PC-009", "PC", "LAB-3-1", "LAB-20-1"}) {
        must(writeRunResult(folder.path(), fleetSuccess(name)));
    }
    folder.write("PC-3.JSON", "");
    folder.write("PC-4.json.aBcDeF", "{");
    folder.write("old.json/PC-5.json", "{");
    EXPECT_EQ(computers().join(' '), "LAB-3-1 LAB-20-1 PC pc-2 PC-3 PC-009 PC-10");
}

TEST_F(FleetFolder, ReadsWhatPowerShellSavedAgain) {
    const RunResult result = fleetSuccess("机房-1");
    Json json = runResultJson(result);
    json["gpus"] = result.gpus.first();
    json["room"] = {{"note", std::string(100, '[') + '"' + std::string(100, '{')}};
    const QString text = QString::fromUtf8(jsonDocument(json)).replace("\n", "\r\n");
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
        QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
        EXPECT_EQ(readAs(encoder(text)), result);
    }
    const RunResult inGbk =
        readAs("{\"format\": 1, \"status\": \"ok\",\n\"computer\": \"\xBB\xFA\xB7\xBF\"}");
    EXPECT_EQ(inGbk.status, "unreadable");
    EXPECT_THAT(inGbk.errorMessage.toStdString(), HasSubstr("line 2: the text is not UTF-8"));
}

TEST_F(FleetFolder, ABadFileIsARowWithItsReason) {
    const QByteArray start = R"({"format": 1, "computer": "other", )";
    const QByteArray deep = QByteArray(100'000, '[') + QByteArray(100'000, ']');
    const QList<std::pair<QByteArray, const char*>> cases{
        {"", "empty"},
        {" \r\n", "empty"},
        {start, "damaged"},
        {QByteArray(600, '\0'), "damaged"},
        {"[1]", "damaged"},
        {start + R"("gpus": )" + deep + R"(, "status": "ok"})", "damaged"},
        {QByteArray(2'000'000, ' '), "too large"},
        {R"({"stack": "pytorch"})", "\"format\" is missing"},
        {R"({"format": 2, "status": {}})", "newer GPU Ready"},
        {start + R"("log": null})", "\"status\" is missing"},
        {start + R"("status": ""})", "\"status\" must not be empty"},
        {start + R"("status": "fine"})", "\"status\" cannot be"},
        {start + R"("status": "ok", "driver": 441.20})", "\"driver\" must be text"},
        {start + R"("status": "ok", "gpus": [{}]})", "\"gpus[0]\" must be text"},
        {start + R"("status": "failed", "error": "x"})", "\"error\" must be an object"},
    };
    for (const auto& [contents, reason] : cases) {
        const RunResult row = readAs(contents);
        EXPECT_EQ(row.computer + ' ' + row.status, "PC-1 unreadable") << reason;
        EXPECT_THAT(row.errorMessage.toStdString(), HasSubstr(reason));
    }
}

TEST_F(FleetFolder, AMissingFolderIsBadInputAndAnEmptyOneIsNot) {
    EXPECT_THAT(fleetText(read()).toStdString(), HasSubstr("No result was found"));
    const auto missing = readFleet(folder.path("nowhere"));
    ASSERT_THAT(shown(missing), HasSubstr("nowhere does not exist"));
    EXPECT_EQ(missing.error().kind, Failure::Input);
    EXPECT_THAT(shown(readFleet(folder.write("file", ""))), HasSubstr("is not a folder"));
    EXPECT_THAT(shown(writeRunResult(folder.path("file"), fleetSuccess("PC-1"))),
                HasSubstr("write-failed"));
}

} // namespace
} // namespace gpuready
