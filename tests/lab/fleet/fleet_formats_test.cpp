#include "core/base/text/columns.h"
#include "tests/lab/fleet/fleet_samples.h"

namespace gpuready {
namespace {

Fleet fleetOf(const std::vector<RunResult>& results) {
    Fleet fleet;
    for (const RunResult& result : results) {
        fleet.rows.push_back({resultFileName(result.computer), result});
    }
    return fleet;
}

Fleet fleetSayingEverywhere(const QString& text) {
    RunResult result = fleetFailure(text, text);
    result.gpus = {text};
    result.finished = result.errorHint = result.driver = result.stack = result.pythonVersion =
        result.verifiedOn = result.log = text;
    return fleetOf({result});
}

TEST(FleetText, AlignsChineseNamesAndEndsWithTheCounts) {
    RunResult twoCards = fleetSuccess("第三机房教师机");
    twoCards.gpus = {"NVIDIA T400", "NVIDIA T400"};
    twoCards.finished = "2026-09-01T16:30:15+08:00";
    const QStringList lines =
        fleetText(fleetOf({twoCards, fleetSuccess("PC-1"), fleetFailure("PC-2", "Full.\n  C:")}))
            .split('\n');
    const auto columnOf = [&](qsizetype line, const QString& text) {
        return columnsOf(lines[line].left(lines[line].indexOf(text)));
    };
    ASSERT_EQ(lines.size(), 7);
    EXPECT_EQ(columnOf(1, "2 x NVIDIA T400"), columnOf(0, "Card"));
    EXPECT_EQ(columnOf(1, "2026-09-01 08:30"), columnOf(0, "Finished"));
    EXPECT_EQ(columnOf(2, "441.20"), columnOf(0, "Driver"));
    EXPECT_EQ(columnOf(3, "Full. C:"), columnOf(0, "Cause"));
    EXPECT_EQ(lines[5], "3 in all: 2 ok, 1 failed, 0 waiting for a restart, 0 unreadable.");
}

TEST(FleetText, AFileCannotSteerOrFloodTheTerminal) {
    const QString steering = QString("a\x1b[2J\r\n\bb") + QChar(0x9b) + QChar(0x202e);
    const QString text = fleetText(fleetSayingEverywhere(steering));
    EXPECT_EQ(text.count("a?[2J ?b??"), 8);
    EXPECT_EQ(text.count('\n'), 4);
    EXPECT_LT(fleetText(fleetSayingEverywhere(QString(50'000, QChar(0x673a)))).size(), 2000);
}

TEST(FleetJson, HasEveryFieldAndACountForEachStatus) {
    const Json json = fleetJson(fleetOf({fleetSuccess("PC-1"), fleetFailure("PC-2", "a\nb")}));
    EXPECT_EQ(json["summary"].dump(),
              R"({"total":2,"ok":1,"failed":1,"restart_needed":0,"unreadable":0,)"
              R"("missing":0,"removed":0,"need_attention":1})");
    EXPECT_EQ(json["machines"][0]["python_version"], "3.10");
    EXPECT_EQ(json["machines"][1]["file"], "PC-2.json");
    EXPECT_EQ(json["machines"][1]["error"]["message"], "a\nb");
    EXPECT_EQ(fleetJson({})["machines"], Json::array());
}

TEST(FleetFormats, EachShowsWhatWasLeftOut) {
    RunResult result = fleetSuccess("PC-1");
    result.leftOut = {{"triton<3", "triton<3 has no build for Windows."}, {"apex", "It failed."}};
    EXPECT_EQ(must(runResultFromJson(runResultJson(result))), result);
    const Fleet fleet = fleetOf({result, fleetSuccess("PC-2")});
    EXPECT_THAT(fleetText(fleet).toStdString(),
                testing::AllOf(HasSubstr("ok, incomplete"), HasSubstr("Left out: triton<3, apex"),
                               HasSubstr("Of those that are ok, 1 left something out.")));
    EXPECT_TRUE(fleetCsv(fleet).contains(",\"Left out: triton<3, apex\",深度学习,\r\n"));
    EXPECT_EQ(fleetJson(fleet)["machines"][0]["left_out"][1]["why"], "It failed.");
    const QByteArray page = fleetHtml(fleet);
    EXPECT_EQ(page.count("<tr class=\"incomplete\">"), 1);
    EXPECT_TRUE(page.contains("<small>triton&lt;3 has no build for Windows.</small>"));
}

TEST(FleetFormats, AResultStaysReadableHoweverMuchWasLeftOut) {
    RunResult result = fleetSuccess("PC-1");
    result.leftOut.assign(2000, {QString(300, QChar(0x673a)), QString(300, QChar(0x673a))});
    const TestFolder folder;
    must(writeRunResult(folder.path(), result));
    EXPECT_TRUE(must(readRunResult(folder.path("PC-1.json"))).isIncomplete());
}

TEST(FleetCsv, IsMarkedAsUtf8AndQuotesWhatNeedsIt) {
    const Fleet fleet = fleetOf({fleetSuccess("机房-1"), fleetFailure("PC-2", "\"a\",\nb")});
    EXPECT_EQ(fleetCsv(fleet).toStdString(),
              "\xEF\xBB\xBF"
              "computer,status,card,driver,versions,verified_on,finished,cause,name,problems\r\n"
              "机房-1,ok,NVIDIA GeForce RTX 2080 Ti,441.20,"
              "\"tensorflow 2.10.1, Python 3.10, CUDA 11.2, cuDNN 8.1\",cuda,"
              "2026-09-01T08:30:15Z,,深度学习,\r\n"
              "PC-2,failed,,,,,,\"\"\"a\"\", b\",,\r\n");
}

TEST(FleetCsv, NoCellIsAFormula) {
    const QList<std::pair<QString, std::string>> cases{
        {"=1+1", "'=1+1"}, {"+1", "'+1"},   {"-1", "'-1"},   {"@A1", "'@A1"},
        {"\t=1", "'=1"},   {"\r=1", "'=1"}, {"＝1", "'＝1"}, {"a;=1", "\"a;'=1\""},
    };
    for (const auto& [value, field] : cases) {
        const std::string csv = fleetCsv(fleetSayingEverywhere(value)).toStdString();
        EXPECT_THAT(csv, HasSubstr(('\n' + field).append(",failed,").append(field) + ','));
        EXPECT_THAT(csv, testing::EndsWith(',' + field + ",,\r\n"));
    }
}

TEST(FleetHtml, EscapesEverythingAndLoadsNothing) {
    const QByteArray page = fleetHtml(fleetSayingEverywhere("<script src=\"x\">&机房"));
    EXPECT_EQ(page.count("&lt;script src=&quot;x&quot;&gt;&amp;机房"), 10);
    EXPECT_TRUE(page.contains("<tr class=\"failed\">"));
    for (const char* outside : {"<script", "<link", "<img", "url(", "@import", "://"}) {
        EXPECT_FALSE(page.contains(outside)) << outside;
    }
}

} // namespace
} // namespace gpuready
