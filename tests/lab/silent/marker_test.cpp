#include "core/base/files/files.h"
#include "core/install/inspect/marker.h"
#include "core/platform/system.h"
#include "tests/support/helpers.h"

#include <QDir>

namespace gpuready {
namespace {

class Markers : public testing::Test {
protected:
    /// A run with administrator rights also writes them into the registry.
    void TearDown() override {
        for (const char* name : {"first", "second"}) {
            removeMarker(home, folder.path(name));
        }
    }

    void mark(const char* environment, const char* fingerprint) const {
        must(writeMarker(home, {folder.path(environment), fingerprint, "of the answers", "cuda",
                                "T400 441.20", "2026-09-01T08:30:15Z"}));
    }

    [[nodiscard]] QString markedBy(const char* fingerprint) const {
        return findMarker(home, fingerprint).value_or(Marker()).environment;
    }

    TestFolder folder;
    Home home{folder.path("home")};
};

TEST_F(Markers, OneIsFoundWholeByItsFingerprintAlone) {
    EXPECT_FALSE(findMarker(home, "a"));
    mark("first", "a");
    const Marker found = must(findMarker(home, "a"));
    EXPECT_EQ((QStringList{found.environment, found.fingerprint, found.answersSha256,
                           found.verifiedOn, found.hardware, found.finished}),
              (QStringList{folder.path("first"), "a", "of the answers", "cuda", "T400 441.20",
                           "2026-09-01T08:30:15Z"}));
    EXPECT_FALSE(findMarker(home, "b"));
}

TEST_F(Markers, EachEnvironmentHasOnlyItsNewest) {
    mark("first", "a");
    mark("second", "b");
    mark("first", "c");
    EXPECT_EQ(markedBy("a"), "");
    EXPECT_EQ(markedBy("c"), folder.path("first"));
    removeMarker(home, folder.path("first"));
    EXPECT_EQ(markedBy("c"), "");
    EXPECT_EQ(markedBy("b"), folder.path("second"));
}

TEST_F(Markers, AFoldersLetterCaseCountsOnlyWhereTheSystemTellsItApart) {
    mark("first", "a");
    removeMarker(home, folder.path("FIRST"));
    EXPECT_EQ(findMarker(home, "a").has_value(), hostOs == OsFamily::Linux);
}

TEST_F(Markers, OneThatIsDamagedOrOfALaterFormatMarksNothing) {
    mark("first", "a");
    const QString path = QDir(home.markers()).entryInfoList(QDir::Files).at(0).filePath();
    const QByteArray whole = fileContents(path);
    Json later = parseJson(whole);
    later["format"] = 99;
    for (const QByteArray& contents : {whole.chopped(5), QByteArray(), jsonDocument(later)}) {
        must(writeFile(path, contents));
        EXPECT_FALSE(findMarker(home, "a"));
    }
}

TEST_F(Markers, TheHardwareIsTheCardsAndTheirDriver) {
    Machine machine{.driver = version("441.20")};
    EXPECT_EQ(hardwareText(machine), "CPU");
    machine.gpus = {{.name = "RTX 2080"}, {.name = "T400"}};
    EXPECT_EQ(hardwareText(machine), "RTX 2080, T400 441.20");
    machine.driver = {};
    EXPECT_EQ(hardwareText(machine), "RTX 2080, T400");
}

} // namespace
} // namespace gpuready
