#include "core/repair/fix/fixes.h"
#include "core/repair/fix/repair.h"
#include "tests/support/test_environment.h"

#include <QFile>

namespace gpuready {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ChoosingFixes : public testing::Test, protected TestEnvironment {
protected:
    [[nodiscard]] std::vector<Fix> fixes(const QStringList& only = {}) const {
        return fixesFor(diagnosis(), workspace, {}, only, {});
    }

    [[nodiscard]] Fix onlyFix() const {
        const std::vector<Fix> all = fixes();
        EXPECT_EQ(all.size(), 1U);
        return all.at(0);
    }
};

TEST_F(ChoosingFixes, AHealthyEnvironmentGetsNone) {
    install("torch", "2.1.2+cu121");
    EXPECT_THAT(fixes(), IsEmpty());
}

TEST_F(ChoosingFixes, AWrongVersionChangesOnlyThatPackage) {
    install("torch", "2.1.2+cu121");
    install("numpy", "2.0.2");
    EXPECT_EQ(onlyFix().kind, Fix::Kind::Packages);
    EXPECT_EQ(translated(onlyFix().title), "Install numpy<2");
    EXPECT_FALSE(onlyFix().needsAdmin);
}

TEST_F(ChoosingFixes, ADamagedPackageIsInstalledAgain) {
    install("torch", "2.1.2+cu121");
    ASSERT_TRUE(QFile::remove(inSite("torch/core.pyd")));
    EXPECT_EQ(translated(onlyFix().title), "Install again: torch");
}

TEST_F(ChoosingFixes, ACompanionFollowsItsFramework) {
    install("torch", "2.1.2+cu121");
    install("torchvision", "0.21.0+cu124", {"torch==2.6.0"});
    EXPECT_EQ(translated(onlyFix().title),
              "Install the torchvision that belongs to torch 2.1.2+cu121");
}

TEST_F(ChoosingFixes, AVenvWithoutItsPythonGetsAnother) {
    install("torch", "2.1.2+cu121");
    python.version = version("3.12.1");
    EXPECT_EQ(onlyFix().kind, Fix::Kind::Relink);
    EXPECT_EQ(translated(onlyFix().title), "Give the environment another Python 3.10");
}

TEST_F(ChoosingFixes, AMovedEnvironmentIsAdaptedWhereItIs) {
    install("torch", "2.1.2+cu121");
    record("pytorch", "torch", "2.1.2+cu121", {{"answers", {{"dir", folder.path("before")}}}});
    EXPECT_EQ(onlyFix().kind, Fix::Kind::NewFolder);
}

TEST_F(ChoosingFixes, ACpuBuildGivesWayToTheSameReleaseForTheCard) {
    install("torch", "2.1.2+cpu");
    const Fix fix = onlyFix();
    EXPECT_EQ(fix.kind, Fix::Kind::OtherBuild);
    EXPECT_EQ(fix.answers.dir, environment().folder);
    EXPECT_EQ(fix.answers.accelerator, Answers::Accelerator::Cuda);
    EXPECT_THAT(translated(fix.title).toStdString(), HasSubstr("PyTorch 2.1.2"));
}

TEST_F(ChoosingFixes, AReleaseThatCannotUseTheCardGivesWayToOneThatCan) {
    install("tensorflow", "2.15.0");
    EXPECT_EQ(onlyFix().kind, Fix::Kind::OtherBuild);
    EXPECT_THAT(translated(onlyFix().title).toStdString(), HasSubstr("TensorFlow 2.10"));
}

TEST_F(ChoosingFixes, AnUnmetPinRepeatsTheInstall) {
    install("torch", "2.1.2+cu121");
    record("pytorch", "torch", "2.1.2+cu121", {{"pins", Json::array({"pandas<2"})}});
    const Fix fix = onlyFix();
    EXPECT_EQ(fix.kind, Fix::Kind::OtherBuild);
    ASSERT_EQ(fix.answers.packages.size(), 1U);
    EXPECT_EQ(fix.answers.packages.front().text(), "pandas<2");
}

TEST_F(ChoosingFixes, A32BitEnvironmentIsLeftBesideANewOne) {
    install("torch", "2.1.2+cu121");
    install("pandas", "2.2.0");
    python.is64Bit = false;
    const Fix fix = onlyFix();
    EXPECT_EQ(fix.kind, Fix::Kind::FreshEnvironment);
    EXPECT_EQ(fix.answers.dir, folder.path("env-repaired"));
    EXPECT_THAT(fix.carriedPackages.keys(), ElementsAre("pandas"));
}

TEST_F(ChoosingFixes, AVariableOfTheUsersOnlyGetsAdvice) {
    install("torch", "2.1.2+cu121");
    qputenv("CUDA_VISIBLE_DEVICES", "-1");
    EXPECT_THAT(causesOf(diagnosis()), ElementsAre("gpu-hidden"));
    EXPECT_THAT(fixes(), IsEmpty());
}

TEST_F(ChoosingFixes, TheRuntimeComesFirstAndCanBeLeftOut) {
    install("torch", "2.1.2+cu121", {"filelock"});
    workspace.machine.visualCppRuntime = {};
    const std::vector<Fix> all = fixes();
    ASSERT_EQ(all.size(), 2U);
    EXPECT_EQ(all[0].kind, Fix::Kind::Runtime);
    EXPECT_TRUE(all[0].needsAdmin);
    EXPECT_EQ(translated(all[1].title), "Install filelock");

    const std::vector<Fix> chosen = fixes({"missing-dependency"});
    ASSERT_EQ(chosen.size(), 1U);
    EXPECT_THAT(causesLeftOut(diagnosis(), all, chosen), ElementsAre("vc-runtime-missing"));
}

} // namespace
} // namespace gpuready
