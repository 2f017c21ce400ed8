#include "core/base/files/files.h"
#include "core/install/bundle/manifest.h"
#include "core/install/prepare/prepare.h"
#include "core/install/prepare/refusals.h"
#include "core/install/run/earlier_work.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

class Preparing : public testing::Test {
protected:
    using Prepared = ::gpuready::Setup; // testing::Test has a function of that name.

    Prepared prepared(const Answers& answers) const {
        return must(prepare(workspace, answers, {}));
    }

    QString bundleOf(const std::vector<BundledBuild>& builds) const {
        const BundledEnvironment environment{
            .answers = {{"stack", "pytorch"}},
            .stack = "pytorch",
            .builds = builds,
            .downloads = workspace.catalog.downloadsOf(software::python, OsFamily::Windows)};
        folder.write(QString("bundle/") + manifestName, manifestBytes({{environment}}));
        return folder.path("bundle");
    }

    static BundledBuild bundled(const char* release, const char* build, const char* cuda) {
        return {.python = version("3.12"),
                .version = version(release),
                .build = build,
                .cuda = version(cuda),
                .cudaScope = "wheel"};
    }

    /// The journal of a run that got no further than its first step.
    void leaveUnfinished(const Prepared& setup, const std::function<void(Json&)>& alter) const {
        Json opening = journalOpening(setup, setup.plan);
        alter(opening);
        must(Journal::start(workspace.home.journals(), opening).record({{"record", "begin"}}));
    }

    TestFolder folder;
    Workspace workspace{{folder.path("home")},
                        must(loadCatalog()),
                        {.driver = version("591.86"), .gpus = {{.pciId = "10de:1e07"}}}};
};

} // namespace

TEST_F(Preparing, ALaptopWhoseCardIsSwitchedOffGetsTheCpuBuildOnlyIfAsked) {
    const Machine laptop{.isLaptop = true, .switchedOffGpus = {{.pciId = "10de:2520"}}};
    workspace.machine = must(machineFromProfile(profileJson(laptop), "profile"));
    const Result<> refused = requireInstallable(prepared({}));
    EXPECT_THAT(shown(refused), HasSubstr("RTX 3060"));
    EXPECT_THAT(shown(refused), HasSubstr("Standard or Hybrid"));
    must(requireInstallable(prepared(must(withOfferTaken({}, must(refused.error().offer))))));
}

TEST_F(Preparing, GathersTheFlagsAndTheProjectIntoOneRequest) {
    const Answers given{.packages = {must(Requirement::parse("tqdm"))},
                        .requirementsFile =
                            folder.write("paper/requirements.txt", "torch==2.5.1\nscipy\n")};
    const Prepared setup = prepared(given);
    EXPECT_EQ(setup.plan.main().build.version.text(), "2.5.1");
    EXPECT_EQ(setup.plan.requirements, (QStringList{"tqdm", "scipy"}));
    EXPECT_EQ(setup.plan.environment, folder.path("home/envs/pytorch-2.5.1"));
    EXPECT_FALSE(QFileInfo::exists(workspace.home.root));
}

TEST_F(Preparing, ABundleDecidesTheBuildButNotTheFoldersName) {
    BundledBuild exception = bundled("2.6.0", "cu126", "12.6");
    exception.isException = true;
    const Prepared setup = prepared(
        {.mirror = "official", .bundle = bundleOf({exception, bundled("2.5.1", "cu121", "12.1")})});
    EXPECT_EQ(setup.plan.main().build.wheelVersion(setup.plan.main().build.version), "2.5.1+cu121");
    EXPECT_EQ(setup.plan.environment, folder.path("home/envs/pytorch"));
    EXPECT_TRUE(setup.catalog.mirrors.empty() && setup.answers().mirror.isEmpty());
}

TEST_F(Preparing, ABundleWithNothingForTheCardNamesWhatItHolds) {
    workspace.machine.gpus = {{.pciId = "10de:2d05"}};
    const auto setup =
        prepare(workspace, {.bundle = bundleOf({bundled("2.5.1", "cu121", "12.1")})}, {});
    EXPECT_THAT(shown(setup), HasSubstr("not-in-bundle"));
    EXPECT_THAT(shown(setup), HasSubstr("2.5.1 (cu121)"));
}

TEST_F(Preparing, ABundleThatCannotBeReadGivesAPlanButNoInstall) {
    const Prepared setup = prepared({.bundle = folder.path("gone")});
    EXPECT_TRUE(setup.plan.usesCuda());
    EXPECT_THAT(shown(requireInstallable(setup)), HasSubstr("no-bundle"));
}

TEST_F(Preparing, AFolderWithTheUsersFilesIsRefused) {
    folder.write("thesis/chapter.tex", "text");
    EXPECT_THAT(shown(requireInstallable(prepared({.dir = folder.path("thesis")}))),
                HasSubstr("folder-not-empty"));
}

TEST_F(Preparing, WithoutRightsTheOfferIsTheCardIfItsDriverWillDoAndElseTheCpu) {
    workspace.machine.visualCppRuntime = version("14.44");
    EXPECT_EQ(must(offerWithoutRights(prepared({.stack = "tensorflow"}))).answers.first().first,
              "driver");
    workspace.machine.driver = {};
    EXPECT_EQ(must(offerWithoutRights(prepared({}))).answers.first().second, "cpu");
}

TEST_F(Preparing, AnUnfinishedRunIsContinuedOnlyWithItsOwnAnswers) {
    const Prepared setup = prepared({.dir = folder.path("env")});
    leaveUnfinished(setup, [](Json& opening) {
        opening["answers"].erase("lock");
        opening["answers"].erase("nearest_version");
    });
    EXPECT_TRUE(unfinishedRun(setup));
    EXPECT_FALSE(unfinishedRun(prepared({.stack = "yolo", .dir = folder.path("other")})));
    EXPECT_TRUE(unfinishedRun(setup));
    EXPECT_FALSE(unfinishedRun(prepared({.stack = "yolo", .dir = folder.path("env")})));
    EXPECT_EQ(Journal::all(workspace.home.journals()).at(0).outcome(), "abandoned");
}

TEST_F(Preparing, ARunWithADamagedStepStartsAfresh) {
    const Prepared setup = prepared({.dir = folder.path("env")});
    leaveUnfinished(setup, [](Json& opening) { opening["steps"].back()["params"] = 5; });
    EXPECT_FALSE(unfinishedRun(setup));
    EXPECT_EQ(Journal::all(workspace.home.journals()).at(0).outcome(), "abandoned");
}

} // namespace gpuready
