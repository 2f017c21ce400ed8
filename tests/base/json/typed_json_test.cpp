#include "core/base/json/typed_json.h"
#include "tests/support/helpers.h"

#include <QRandomGenerator>

namespace gpuready {
namespace {

Json typedRoot(const QByteArray& bytes) {
    return must(parseTypedJson(DecodedFile::of(bytes, "typed.json"))).root;
}

/// Made of what could be taken for a path, a comment or the end of a string.
QString awkwardText(QRandomGenerator& random, const QStringList& further) {
    const QStringList pieces = QStringList{"\"", "\\", "D:", "n",  "u0041", "x y", ",", ":",
                                           "}",  "]",  "//", "/*", "#",     "深",  "🚀", "%A%"} +
                               further;
    QString text;
    for (int count = random.bounded(7); count > 0; --count) {
        text += pieces[random.bounded(pieces.size())];
    }
    return text;
}

TEST(TypedJson, TellsAnEscapedQuoteFromTheEndOfAPath) {
    for (const QByteArray comment : {"", " // the \"main\", one\n"}) {
        EXPECT_EQ(typedRoot(R"({"a": "Use \"conda\" here", "b": "say \", then")" + comment + "}"),
                  Json({{"a", "Use \"conda\" here"}, {"b", "say \", then"}}));
        EXPECT_EQ(typedRoot(R"({"a": ["D:\new\", "//nas/b", "D:\c\"], "b": "e\")" + comment + "}"),
                  Json({{"a", {R"(D:\new\)", "//nas/b", R"(D:\c\)"}}, {"b", R"(e\)"}}));
    }
}

TEST(TypedJson, ReadsWhatTheLibraryWrites) {
    QRandomGenerator random(1);
    for (int round = 0; round < 2000; ++round) {
        const Json document{{"a", awkwardText(random, {})},
                            {"b", Json::array({awkwardText(random, {}), round, true})},
                            {"c", {{"d", awkwardText(random, {})}}}};
        const QByteArray bytes = round % 2 == 0 ? jsonLine(document) : jsonDocument(document);
        ASSERT_EQ(typedRoot(bytes), document) << bytes.toStdString();
    }
}

/// These values may read otherwise, since "\n" is part of a path and spaces are trimmed.
TEST(TypedJson, NeverRefusesValidJson) {
    QRandomGenerator random(2);
    const QStringList further{"\n", "\t", " ", "\x01", "\uFFFD", QString(QChar(QChar::Null))};
    for (int round = 0; round < 2000; ++round) {
        const Json document{{awkwardText(random, further).toStdString(),
                             Json::array({awkwardText(random, further), -1.5e30, nullptr,
                                          awkwardText(random, further)})}};
        const QByteArray bytes = round % 2 == 0 ? jsonLine(document) : jsonDocument(document, true);
        ASSERT_EQ(typedRoot(bytes).front().size(), 4U) << bytes.toStdString();
    }
}

TEST(ForeignJson, IsNullWhereItsDepthWouldOverflowTheStack) {
    const auto nested = [](qsizetype depth) -> QByteArray {
        return R"({"a": )" + QByteArray(depth, '[') + QByteArray(depth, ']') + R"(, "b": 1})";
    };
    EXPECT_EQ(parseForeignJson(nested(100)).at("b"), 1);
    EXPECT_TRUE(parseForeignJson(nested(1'000'000)).is_null());
}

} // namespace
} // namespace gpuready
