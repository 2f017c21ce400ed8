#include "core/base/text/ini.h"
#include "core/base/text/percent_variables.h"
#include "tests/support/helpers.h"

namespace gpuready {

TEST(Ini, KeepsBackslashesAndCommasAndTakesTheLastValue) {
    const TestFolder folder;
    const QString path = folder.write(
        "pip.ini", "\xEF\xBB\xBFhome = C:\\new, 深\r\n[global]\r\nindex-url = a\r\n"
                   "Index_URL: http://b/?c=d\r\n; index-url = e\r\n# index-url = f\r\n");
    EXPECT_EQ(must(readIniValue(path, "home")), "C:\\new, 深");
    EXPECT_EQ(must(readIniValue(path, "index-url")), "http://b/?c=d");
    EXPECT_EQ(must(readIniValue(path, "absent")), "");
    EXPECT_EQ(iniEntries("[a]\n[console_scripts]\n f2py = a:b").at(0).section, "console_scripts");
}

TEST(Ini, RefusesOnlyTheValueThatIsNotUtf8) {
    const TestFolder folder;
    const QString path =
        folder.write("pyvenv.cfg", "# \xc9\xee\nhome = D:\\\xc9\xee\nversion = 3.9");
    EXPECT_EQ(must(readIniValue(path, "version")), "3.9");
    EXPECT_THAT(shown(readIniValue(path, "home")),
                testing::AllOf(HasSubstr("line 2"), HasSubstr("save it as UTF-8")));
}

TEST(PercentVariables, ExpandEachKnownNameOnce) {
    const auto lookUp = [](const QString& name) {
        return QMap<QString, QString>{{"A", "%B%"}, {"B", "b"}, {"An IDE", "ide"}}.value(name);
    };
    EXPECT_EQ(withVariablesExpanded("%A%B%B%;%An IDE%", lookUp), "%B%Bb;ide");
    EXPECT_EQ(withVariablesExpanded("5%;%B%;%C%;%%;%B", lookUp), "5%;b;%C%;%%;%B");
}

} // namespace gpuready
