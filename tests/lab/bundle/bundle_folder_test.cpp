#include "core/base/files/files.h"
#include "core/lab/bundle/bundle_folder.h"
#include "tests/install/bundle/sample_bundle.h"

#include <QDir>

namespace gpuready {
namespace {

class BundleOnDisk : public testing::Test {
protected:
    [[nodiscard]] Result<qint64> verify() const { return verifyBundle(bundle.folder.path(), {}); }

    SampleBundle bundle;
    QString driver = SampleBundle::placeOf(bundle.json["downloads"][0]);
    QString wheel = SampleBundle::placeOf(bundle.json["builds"][1]["packages"][0]);
};

TEST_F(BundleOnDisk, AWholeOneVerifiesWhateverElseIsInItsFolder) {
    bundle.folder.write("notes.txt", "mine");
    bundle.folder.write("files/mine/data.bin", "mine");
    EXPECT_EQ(must(verify()), 4);
}

TEST_F(BundleOnDisk, EveryMissingOrAlteredFileIsNamedAtOnce) {
    QFile::remove(bundle.folder.path(wheel));
    bundle.folder.write(driver, "A driver"); // Its size is still right.
    bundle.folder.write("gpuready.exe", "MZ another");
    const auto verified = verify();
    ASSERT_THAT(shown(verified), HasSubstr("bad-bundle"));
    EXPECT_EQ(verified.error().kind, Failure::Verification);
    EXPECT_THAT(translated(verified.error().details),
                testing::UnorderedElementsAre(QString(wheel + " is missing."),
                                              QString(driver + " has been altered."),
                                              QString("gpuready.exe has been altered.")));
}

TEST_F(BundleOnDisk, AFolderInAFilesPlaceIsDamage) {
    QFile::remove(bundle.folder.path(driver));
    must(makeFolder(bundle.folder.path(driver)));
    EXPECT_THAT(shown(verify()), HasSubstr("driver.exe has been altered"));
}

TEST_F(BundleOnDisk, ADamagedManifestFailsTheCheckAndAnAbsentOneIsBadInput) {
    bundle.folder.write(manifestName, "{");
    const auto damaged = verify();
    ASSERT_THAT(shown(damaged), HasSubstr("bad-bundle"));
    EXPECT_EQ(damaged.error().kind, Failure::Verification);

    QFile::remove(bundle.folder.path(manifestName));
    const auto absent = verify();
    ASSERT_THAT(shown(absent), HasSubstr("no-bundle"));
    EXPECT_EQ(absent.error().kind, Failure::Input);
}

TEST_F(BundleOnDisk, AStoppedCheckGivesNoVerdict) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THAT(shown(verifyBundle(bundle.folder.path(), stop.get_token())),
                HasSubstr("cancelled"));
}

/// Each of these is refused before anything is planned or fetched.
class NewBundle : public testing::Test {
protected:
    [[nodiscard]] std::string create(const BundleOptions& options = {}) const {
        const auto targets = must(targetsWithCards({"none"}, workspace.catalog));
        // No stack has this name, so a bundle that gets past the checks stops at its plan.
        const Answers answers{.stack = "unheard-of"};
        return shown(createBundle(folder.path("lab"), targets, options, workspace, answers, {}));
    }

    TestFolder folder;
    Workspace workspace{.home = {folder.path("home")}, .catalog = must(loadCatalog())};
};

TEST_F(NewBundle, NeedsAWindowsProgram) {
    EXPECT_THAT(create({.program = folder.write("gpuready", "#!/bin/sh\n")}),
                HasSubstr("is not a Windows program"));
    EXPECT_THAT(create({.program = folder.path("absent.exe")}),
                HasSubstr("is not a Windows program"));
    EXPECT_FALSE(QDir(folder.path("lab")).exists());
}

TEST_F(NewBundle, ReplacesTheUsersFilesOnlyWhenToldTo) {
    const QString program = folder.write("gpuready.exe", "MZ program");
    for (const char* name : {manifestName, "gpuready.exe"}) {
        const QString theirs = folder.write(QString("lab/") + name, "the user's own");
        EXPECT_THAT(create({.program = program}), HasSubstr("file-exists")) << name;
        EXPECT_THAT(create({.program = program, .overwrite = true}), HasSubstr("unheard-of"));
        EXPECT_EQ(fileContents(theirs), "the user's own");
        QFile::remove(theirs);
    }
}

TEST_F(NewBundle, TakesADamagedBundleForItsOwn) {
    folder.write("lab/gpuready.exe", "MZ an older one");
    folder.write(QString("lab/") + manifestName,
                 R"({"format": 1, "written_by": "0.1.0", "program": {"file": "gpuready.exe", "sh)");
    EXPECT_THAT(create({.program = folder.write("gpuready.exe", "MZ program")}),
                HasSubstr("unheard-of"));
}

} // namespace
} // namespace gpuready
