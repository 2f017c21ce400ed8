#include "core/toolbox/editors/settings_edit.h"

#include <QStringEncoder>

#include <gmock/gmock.h>

namespace gpuready {
namespace {

std::string afterSettingKey(const QByteArray& file, const QString& value = "new") {
    const auto edited = withSetting(file, "key", value, "settings.json");
    return edited ? edited->toStdString() : translated(edited.error().message).toStdString();
}

TEST(SettingsEdit, ChangesNothingButTheSetting) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"", "{\n    \"key\": \"new\"\n}\n"},
        {"// mine", "// mine\n{\n    \"key\": \"new\"\n}\n"},
        {R"({"a":1})", "{\"a\":1,\n    \"key\": \"new\"\n}"},
        {"{\r\n  \"a\": [1,] // }\r\n}", "{\r\n  \"a\": [1,], // }\r\n  \"key\": \"new\"\r\n}"},
        {"{\n\t\"a\": \"//\\\"\",\n}", "{\n\t\"a\": \"//\\\"\",\n\t\"key\": \"new\",\n}"},
        {R"({/* "key": 1, */ "[x]": {"key": 2}, "key" : /**/ {"a": [3]} /**/, "k\u0065y": null})",
         R"({/* "key": 1, */ "[x]": {"key": 2}, "key" : /**/ "new" /**/, "k\u0065y": "new"})"},
        {R"({"key": "n\u0065w"})", R"({"key": "n\u0065w"})"},
    };
    for (const auto& [before, after] : cases) {
        EXPECT_EQ(afterSettingKey(before), after);
        EXPECT_EQ(afterSettingKey(after), after);
    }
}

TEST(SettingsEdit, KeepsTheEncoding) {
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
        const auto saved = [&](const QString& text) -> QByteArray {
            QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
            return encoder(text);
        };
        EXPECT_EQ(afterSettingKey(saved(R"({"key": 1} // 深)"), "C:\\度"),
                  saved(R"({"key": "C:\\度"} // 深)").toStdString());
    }
    EXPECT_EQ(afterSettingKey(R"({"key": 1} // 深)", "度"), R"({"key": "度"} // 深)");
    EXPECT_EQ(afterSettingKey("{\"key\": 1} // \xc9\xee", "度"),
              "{\"key\": \"\\u5ea6\"} // \xc9\xee");
    EXPECT_EQ(afterSettingKey("\xEF\xBB\xBF{/* \xc9\xee */\"key\": 1}"),
              "\xEF\xBB\xBF{/* \xc9\xee */\"key\": \"new\"}");
}

TEST(SettingsEdit, RefusesAValueThatIsNotUtf8) {
    EXPECT_EQ(afterSettingKey("{\n\"a\": \"\xd5\x5c\"}"),
              "settings.json, line 2: the text is not UTF-8.");
    EXPECT_EQ(afterSettingKey(QByteArray("{\0}\0", 4)),
              "settings.json, line 1: the text is not UTF-8.");
}

TEST(SettingsEdit, RefusesABrokenFileAndNamesTheLine) {
    for (const char* broken : {"\n[]", "{\n,}", "{\n\"a\": }", "{\"a\": 1\n\"b\": 2}", "{}\n{}",
                               "{\n\"a\": 1", "{\n/* }", "{\n'a': 1}", "{\n\"a\": 1,,}"}) {
        EXPECT_EQ(afterSettingKey(broken), "settings.json cannot be read at line 2.") << broken;
    }
}

} // namespace
} // namespace gpuready
