#include "core/base/files/files.h"
#include "core/model/catalog/catalog.h"
#include "tests/support/helpers.h"
#include <QDir>

namespace gpuready {
namespace {

Result<Catalog> overlaid(const QByteArray& overlay) {
    return loadCatalog(TestFolder().write("catalog.json", overlay));
}

} // namespace

TEST(BuiltInCatalog, UsesOnlyHttps) {
    const Catalog catalog = must(loadCatalog());
    QStringList addresses;
    for (const Mirror& mirror : catalog.mirrors) {
        addresses << mirror.index << mirror.filePrefixes.values();
        for (const WheelSource& source : mirror.wheelSources) {
            addresses << source.url;
        }
    }
    for (const Download& download : catalog.downloads) {
        // Its maker has no other address. The catalog's hash vouches for it.
        if (download.component != "zlibwapi") {
            addresses << QUrl::toStringList(download.artifact.urls);
        }
    }
    ASSERT_GT(addresses.size(), 30);
    for (const QString& address : addresses) {
        EXPECT_TRUE(address.isEmpty() || address == "default" || address.startsWith("https://"))
            << address.toStdString();
    }
}

TEST(BuiltInCatalog, EveryPythonArchiveHasAMirror) {
    const Catalog catalog = must(loadCatalog());
    QStringList origins;
    for (const Mirror& mirror : catalog.mirrors) {
        origins << mirror.filePrefixes.keys();
    }
    for (const OsFamily os : {OsFamily::Windows, OsFamily::Linux}) {
        for (const Download& python : catalog.downloadsOf("python", os)) {
            const QString url = python.artifact.urls.first().toString();
            EXPECT_TRUE(std::ranges::any_of(origins, [&](const QString& it) {
                return url.startsWith(it);
            })) << url.toStdString();
        }
    }
}

TEST(BuiltInCatalog, EveryStackHasItsVerifyScript) {
    const Catalog catalog = must(loadCatalog());
    EXPECT_EQ(catalog.stackIds(), QDir(":/stacks").entryList());
    for (const Stack& stack : catalog.stacks) {
        EXPECT_THAT(fileContents(stack.verifyScript).toStdString(), HasSubstr("def "));
    }
}

TEST(BuiltInCatalog, EveryToolkitStackHasItsInstallerAndCudnnForWindows) {
    const Catalog catalog = must(loadCatalog());
    int builds = 0;
    for (const Stack& stack : catalog.stacks) {
        for (const Release& release : stack.releases) {
            const Build& build = release.builds.front();
            // NVIDIA's files for these have no source that can be verified.
            const bool hasNoSource = build.cuda == version("10.0") || build.cuda == version("11.0");
            if (stack.cudaInWheel || !release.exists.onWindows || !build.exists.onWindows ||
                hasNoSource) {
                continue;
            }
            ++builds;
            EXPECT_TRUE(std::ranges::any_of(
                catalog.downloadsOf("cuda", OsFamily::Windows),
                [&](const Download& it) { return it.version.startsWith(build.cuda); }));
            EXPECT_TRUE(std::ranges::any_of(
                catalog.downloadsOf("cudnn", OsFamily::Windows), [&](const Download& it) {
                    return it.cuda == build.cuda && cudnnServes(it.version, build.cudnn);
                }));
        }
    }
    EXPECT_GE(builds, 5);
}

TEST(BuiltInCatalog, ToolkitPackagesFollowTheVersion) {
    const Catalog catalog = must(loadCatalog());
    const auto packages = [&](const char* cuda) {
        return catalog.nvidia.packagesOfToolkit(version(cuda));
    };
    EXPECT_TRUE(packages("10.2").contains("nvgraph_dev_10.2") &&
                packages("11.8").contains("nvtx_11.8"));
    EXPECT_TRUE(packages("13.2").contains("nvvm_13.2") &&
                !packages("13.2").contains("nvprof_13.2"));
    EXPECT_TRUE(catalog.zlibFor(version("8.3.2")) && catalog.zlibFor(version("8.9.4")));
    EXPECT_FALSE(catalog.zlibFor(version("8.2.1")) || catalog.zlibFor(version("8.9.5")));
}

TEST(CatalogOverlay, ChangesAddsAndRemovesRowsById) {
    const Catalog catalog = must(overlaid(R"({
        "mirrors": [{"id": "official", "index": "http://127.0.0.1/simple"},
                    {"id": "tsinghua", "remove": true}, {"id": "lab", "index": "http://127.0.0.1/lab"}],
        "stacks": [{"id": "pytorch", "releases": [{"id": "2.16", "version": "2.16.1"}]}]})"));
    EXPECT_EQ(catalog.mirrors.front().index, "http://127.0.0.1/simple");
    EXPECT_TRUE(catalog.mirrors.front().wheelSources.contains("pytorch"));
    EXPECT_EQ(std::ranges::count(catalog.mirrors, "tsinghua", &Mirror::id), 0);
    EXPECT_EQ(catalog.mirrors.back().id, "lab");
    const Release& newest = catalog.findStack("pytorch")->releases.front();
    EXPECT_EQ(newest.version.text(), "2.16.1");
    EXPECT_EQ(newest.builds.size(), 3U);
}

TEST(CatalogOverlay, ReplacesAWholeTable) {
    EXPECT_EQ(
        must(overlaid(R"({"replace": ["mirrors"], "mirrors": [{"id": "lab"}]})")).mirrors.size(),
        1U);
}

TEST(CatalogOverlay, ABadRowIsNamed) {
    EXPECT_THAT(shown(overlaid(R"({"mirors": []})")), HasSubstr("nearest is \"mirrors\""));
    EXPECT_THAT(shown(overlaid(R"({"mirrors": [{"id": "lab", "index": "ftp://x"}]})")),
                HasSubstr("mirrors[lab].index"));
    EXPECT_THAT(shown(overlaid(R"({"downloads": [{"id": "visual-cpp", "sha256": null}]})")),
                HasSubstr("is missing"));
    EXPECT_THAT(shown(overlaid(R"({"downloads": [{"id": "visual-cpp", "file": "../x"}]})")),
                HasSubstr("plain name"));
    EXPECT_THAT(shown(overlaid(R"({"stacks": [{"id": "a", "package": "a", "extends": "b"}]})")),
                HasSubstr("not a stack"));
    EXPECT_THAT(shown(overlaid(R"({"stacks": 5, "generations": []})")), HasSubstr("bad-catalog"));
}

} // namespace gpuready
