#include "core/python/packages/wheel_files.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

const QUrl page("https://127.0.0.1/whl/torch/");
const QByteArray hash(64, 'a');

QString best(const QStringList& names, const QString& wanted, const WheelTarget& target,
             bool allowSource = false) {
    std::vector<Link> links;
    for (const QString& name : names) {
        links.push_back({{.fileName = name}});
    }
    return bestFile(links, "my-lib", wanted, target, allowSource).value_or(Artifact()).fileName;
}

} // namespace

TEST(LinkPage, ReadsHtml) {
    const auto links = parseLinkPage(
        "<A data-requires-python='>=3.9' HREF=\"../t-2.1%2Bcu1-py3-none-any.whl#sha256=" + hash +
            "\">x</A>"
            "<a href='t-2.0+cu1-py3-none-any.whl' data-yanked>x</a><a href=../>up</a>"
            "<a href='http://127.0.0.1/unhashed-and-unencrypted.whl'></a><a "
            "href='file:///etc/a.whl'></a>",
        page);
    ASSERT_EQ(links.size(), 2U);
    EXPECT_EQ(links[0].file.fileName, "t-2.1+cu1-py3-none-any.whl");
    EXPECT_EQ(links[0].file.sha256, hash);
    EXPECT_EQ(links[1].file.urls[0].toEncoded(),
              "https://127.0.0.1/whl/torch/t-2.0%2Bcu1-py3-none-any.whl");
    EXPECT_TRUE(links[1].yanked && links[1].file.sha256.isEmpty());
}

TEST(LinkPage, ReadsJson) {
    const auto links = parseLinkPage(
        R"({"files": [{"url": "/a.whl", "size": 5, "yanked": false, "hashes": {"sha256": ")" +
            hash + R"("}}, {"url": "b.whl", "yanked": "broken"}]})",
        page);
    ASSERT_EQ(links.size(), 2U);
    EXPECT_TRUE(links[0].file.size == 5 && links[0].file.sha256 == hash && !links[0].yanked &&
                links[1].yanked);
}

TEST(BestFile, MatchesTheBuildThePythonAndTheSystem) {
    const QStringList names{"My_Lib-1.0-py2.py3-none-any.whl",
                            "my_lib-1.0-cp38-abi3-win_amd64.whl",
                            "my_lib-1.0-cp312-cp312-win_amd64.whl",
                            "my_lib-1.0-cp313-cp313t-win_amd64.whl",
                            "my_lib-1.0-cp37-cp37m-win_amd64.whl",
                            "my_lib-1.0-cp312-cp312-manylinux2014_x86_64.whl",
                            "my_lib-1.0-cp312-cp312-manylinux_2_28_x86_64.whl",
                            "my_lib-1.0+cu126-cp312-cp312-win_amd64.whl",
                            "my-lib-2.0.tar.gz"};
    const auto windows = [](const char* python) {
        return WheelTarget{OsFamily::Windows, version(python)};
    };
    EXPECT_EQ(best(names, "1.0.0", windows("3.12")), names[2]);
    EXPECT_EQ(best(names, "1.0", windows("3.13")), names[1]);
    EXPECT_EQ(best(names, "1.0", windows("3.7")), names[4]);
    EXPECT_EQ(best(names, "1.0+cu126", windows("3.12")), names[7]);
    EXPECT_EQ(best(names, "1.0+cu126", windows("3.11")), "");
    EXPECT_EQ(best(names, "1.0", {OsFamily::Linux, version("3.12"), version("2.27")}), names[5]);
    EXPECT_EQ(best(names, "1.0", {OsFamily::Linux, version("3.12"), version("2.36")}), names[6]);
    EXPECT_EQ(best(names, "1.0", {OsFamily::Linux, version("3.11")}), names[0]);
    EXPECT_EQ(best(names, "2.0", windows("3.12")), "");
    EXPECT_EQ(best(names, "2.0", windows("3.12"), true), names[8]);
}

} // namespace gpuready
