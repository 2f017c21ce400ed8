#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/model/answers/answer_file.h"
#include "core/model/answers/answers.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

Json schemaProperties() {
    return parseJson(fileContents(":/schemas/answers.schema.json")).at("properties");
}

/// What an editor offers for a key, or for an item of its list.
Json schemaChoices(const Json& property) {
    const Json value = property.value("items", property);
    const Json listing = value.contains("anyOf") ? value["anyOf"].at(0) : value;
    return listing.value("enum", Json::array());
}

TEST(AnswerSchema, HasExactlyTheKeysOfTheAnswerFile) {
    const Json properties = schemaProperties();
    const Json defaults = answersJson(Answers());
    EXPECT_THAT(JsonReader(properties).keys(),
                testing::UnorderedElementsAreArray(JsonReader(defaults).keys() << "$schema"
                                                                               << "environments"));
}

TEST(AnswerSchema, DescribesEachKeyAndGivesItsRealDefault) {
    const Json properties = schemaProperties();
    Json defaults = answersJson(Answers());
    defaults["stack"] = "pytorch"; // Left open in Answers, for a requirements file to choose.
    for (const auto& entry : defaults.items()) {
        const Json& property = properties.at(entry.key());
        EXPECT_TRUE(property.contains("description")) << entry.key();
        EXPECT_EQ(property.at("default"), entry.value()) << entry.key();
    }
}

TEST(AnswerSchema, OffersOnlyValuesThatAreAccepted) {
    const Json properties = schemaProperties();
    int offered = 0;
    for (const auto& entry : properties.items()) {
        for (const Json& value : schemaChoices(entry.value())) {
            // A file's null never reaches a key's checks.
            if (Answers answers; !value.is_null()) {
                const QString key = QString::fromStdString(entry.key());
                EXPECT_EQ(shown(overrideAnswer(answers, key, value)), "ok");
                ++offered;
            }
        }
    }
    EXPECT_GT(offered, 30);
}

TEST(AnswerExamples, EachReadsAndAcceptsNoLicence) {
    const QFileInfoList examples = QDir(":/examples/answers").entryInfoList();
    ASSERT_FALSE(examples.isEmpty());
    for (const QFileInfo& example : examples) {
        const QString stack = example.baseName();
        const Answers answers = must(readAnswerFile(":/examples/answers/" + stack + ".json"));
        EXPECT_EQ(answers.stack, stack);
        EXPECT_EQ(answers.dir, "%ProgramFiles%\\GPU Ready Environments\\" + stack);
        EXPECT_FALSE(answers.acceptLicenses);
        EXPECT_EQ(answers.bundle + answers.resultDir, "");
    }
}

TEST(AnswerExamples, TheKeysInCommentsWorkOnceUncommented) {
    const TestFolder folder;
    for (const QFileInfo& example : QDir(":/examples/answers").entryInfoList()) {
        QString text = QString::fromUtf8(fileContents(example.filePath()));
        text.remove(QRegularExpression(R"(// (?="\w+":))"));
        const Answers answers = must(readAnswerFile(folder.write("answers.json", text.toUtf8())));
        EXPECT_EQ(answers.bundle, "\\\\server\\gpuready\\bundle");
        EXPECT_EQ(answers.resultDir, "\\\\server\\gpuready\\results");
    }
}

} // namespace
} // namespace gpuready
