#include "core/fetch/store/artifact_store.h"
#include "core/install/resolve/driver_lookup.h"
#include "core/install/resolve/vendor_files.h"
#include "tests/stand_ins/loopback_server.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

/// "582.28 581.80 …"
QString pinnedFor(Machine machine, const QStringList& cards, const Answers& answers = {}) {
    static const Catalog catalog = must(loadCatalog());
    for (const QString& card : cards) {
        machine.gpus.push_back({.pciId = card});
    }
    const Plan plan = must(makePlan({answers}, machine, catalog));
    QStringList versions;
    for (const Download& driver : pinnedDrivers({{}, catalog, machine, {answers}, plan}, plan)) {
        versions.append(driver.version.text());
    }
    return versions.join(' ');
}

} // namespace

TEST(PinnedDriver, NeverPassesACardsLastBranch) {
    EXPECT_EQ(pinnedFor({}, {"10de:1e07"}), "610.88 591.86 581.80");
    EXPECT_EQ(pinnedFor({}, {"10de:1c81"}), "582.28 581.80 576.88 566.36 552.22");
    EXPECT_EQ(pinnedFor({}, {"10de:2503", "10de:1c81"}), "581.80 576.88 566.36 552.22");
    EXPECT_EQ(pinnedFor({}, {"10de:1287"}, {.stack = "tensorflow"}), "472.12");
}

TEST(PinnedDriver, IsOlderOnlyOnRequest) {
    const Machine machine{.driver = version("591.86")};
    EXPECT_EQ(pinnedFor(machine, {"10de:1e07"}, {.driver = Answers::Driver::Latest}), "610.88");
    EXPECT_EQ(pinnedFor(machine, {"10de:1e07"},
                        {.driver = Answers::Driver::Exact, .driverVersion = version("552.22")}),
              "552.22");
}

TEST(PinnedDriver, IsNotForANotebookOrAWorkstationCard) {
    EXPECT_EQ(pinnedFor({.isLaptop = true}, {"10de:2520"}), "");
    EXPECT_EQ(pinnedFor({.gpus = {{"NVIDIA RTX A4000", "10de:24b0"}}}, {}), "");
}

TEST(DriverChoice, ALaptopTriesThePlainQueryAndThenThePinnedDesktopDriver) {
    std::atomic_bool takesPlainQuery = true;
    const LoopbackServer nvidia([&](const ServedRequest& request) {
        if (!takesPlainQuery || request.target.contains("upCRD")) {
            return ServedReply{403};
        }
        return ServedReply{
            200, R"({"IDS": [{"downloadInfo": {"Version": "617.14", "DownloadURL": "http://)" +
                     request.headers["host"] + R"(/617.14-notebook.exe"}}]})"};
    });
    Catalog catalog = must(loadCatalog());
    catalog.mirrors.clear();
    catalog.nvidia.driverLookup = catalog.nvidia.productLookup = nvidia.url();
    for (Download& download : catalog.downloads) {
        download.artifact.urls = {nvidia.url()};
    }
    const Machine laptop{.isLaptop = true, .gpus = {{.pciId = "10de:2520"}}};
    const ::gpuready::Setup setup{{}, catalog, laptop, {}, must(makePlan({}, laptop, catalog))};
    const TestFolder cache;
    const Supervision supervision;
    const Sources sources({}, catalog, {});
    const ArtifactStore store(cache.path(), {}, {}, {});
    VendorFiles files(setup, sources, store, supervision);
    const auto chosen = [&] {
        return must(must(chooseDriver(setup, setup.plan, sources, files, {})));
    };
    EXPECT_EQ(chosen().artifact.fileName, "617.14-notebook.exe");
    takesPlainQuery = false;
    EXPECT_EQ(chosen().id, "driver-610.88-desktop");
}

TEST(DriverLookup, MatchesANameAsTheDriverSpellsIt) {
    const QByteArray list = R"(<LookupValueSearch><LookupValues>
        <LookupValue ParentID="1"><Name>Quadro T2000</Name><Value>11</Value></LookupValue>
        <LookupValue ParentID="2"><Name>NVIDIA Quadro T2000</Name><Value>12</Value></LookupValue>
        <LookupValue ParentID="2"><Name>Quadro T2000 Ti</Name><Value>13</Value></LookupValue>
        </LookupValues></LookupValueSearch>)";
    EXPECT_EQ(productsNamed(list, "NVIDIA Quadro T2000 4GB with Max-Q Design"),
              (QList<qint64>{11, 12}));
    EXPECT_TRUE(productsNamed("<html>Sign in", "Quadro T2000").isEmpty());
}

TEST(DriverLookup, TakesOnlyReleasedDriversWithAnAddress) {
    const auto drivers = driversInReply(R"({"Success": "3", "IDS": [
        {"downloadInfo": {"Version": "617.14", "IsBeta": "1", "DownloadURL": "https://a.example/b.exe"}},
        {"downloadInfo": {"Version": "610.88", "IsBeta": "0", "DownloadURL": "https://a.example/c.exe"}},
        {"downloadInfo": {"Version": "591.86", "DownloadURL": "file:///d.exe"}},
        {"downloadInfo": {"Success": "0"}}]})");
    ASSERT_EQ(drivers.size(), 1U);
    EXPECT_EQ(drivers[0].artifact.fileName, "c.exe");
    EXPECT_TRUE(driversInReply("<html>").empty());
}

} // namespace gpuready
