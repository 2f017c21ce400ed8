#include "core/repair/doctor/second_opinion.h"
#include "core/repair/explain/causes.h"
#include "tests/support/test_environment.h"

#include <QFile>

namespace gpuready {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Doctor : public testing::Test, protected TestEnvironment {
protected:
    void installTorch(const QString& build = "cu121") {
        install("torch", "2.1.2+" + build, {"filelock"});
        install("filelock", "3.13.1");
    }

    [[nodiscard]] QStringList causes() const { return causesOf(diagnosis()); }
    [[nodiscard]] Problem problem() const { return diagnosis().problems.at(0); }
    [[nodiscard]] std::string evidence() const {
        return translated(problem().finding.evidence).join('\n').toStdString();
    }
};

TEST_F(Doctor, FindsNothingInAHealthyEnvironment) {
    installTorch();
    install("torchvision", "0.16.2+cu121", {"torch==2.1.2", "numpy"});
    install("numpy", "1.26.4");
    record("pytorch", "torch", "2.1.2+cu121", {{"pins", Json::array({"numpy>=1.26"})}});
    EXPECT_THAT(causes(), IsEmpty());
    EXPECT_EQ(shown(requireUnbroken(diagnosis())), "ok");
}

TEST_F(Doctor, FindsAMissingDependency) {
    install("torch", "2.1.2+cu121", {"filelock>=3"});
    EXPECT_THAT(causes(), ElementsAre("missing-dependency"));
    EXPECT_THAT(problem().requirements, ElementsAre("filelock>=3"));
    EXPECT_THAT(shown(requireUnbroken(diagnosis())), HasSubstr("torch needs filelock>=3"));
}

TEST_F(Doctor, FindsANumpyThatTheReleaseCannotUse) {
    installTorch();
    install("numpy", "2.0.2");
    EXPECT_THAT(causes(), ElementsAre("numpy-mismatch"));
    EXPECT_THAT(problem().requirements, ElementsAre("numpy<2"));
}

TEST_F(Doctor, ReadsTheNeedsOfThePackageInsideAShell) {
    workspace.machine.gpus.clear();
    install("tensorflow", "2.15.0", {"tensorflow-intel==2.15.0"});
    install("tensorflow-intel", "2.15.0", {"protobuf<5"});
    install("protobuf", "5.28.0");
    EXPECT_THAT(causes(), ElementsAre("protobuf-mismatch"));
}

TEST_F(Doctor, FindsACompanionOfAnotherRelease) {
    installTorch();
    install("torchvision", "0.21.0+cu121", {"torch==2.6.0"});
    EXPECT_THAT(causes(), ElementsAre("torchvision-mismatch"));
    EXPECT_THAT(evidence(), HasSubstr("was built for torch==2.6.0"));
}

TEST_F(Doctor, FindsACompanionOfAnotherCuda) {
    installTorch();
    install("torchvision", "0.16.2+cu118", {"torch==2.1.2"});
    EXPECT_THAT(causes(), ElementsAre("torchvision-mismatch"));
    EXPECT_THAT(evidence(), HasSubstr("torchvision is the cu118 build"));
}

TEST_F(Doctor, FindsFilesThatAreGoneOrCutShort) {
    installTorch();
    ASSERT_TRUE(QFile::remove(inSite("filelock/module.py")));
    ASSERT_TRUE(QFile::resize(inSite("torch/core.pyd"), 3));
    EXPECT_THAT(causes(), ElementsAre("corrupt-file"));
    EXPECT_THAT(problem().damaged, ElementsAre("filelock", "torch"));
    EXPECT_THAT(evidence(), HasSubstr("core.pyd has 3 bytes"));
}

TEST_F(Doctor, FindsAnInstallThatWasCutOff) {
    installTorch();
    folder.write("env/gpuready-installing.txt", "filelock\nsympy\n");
    EXPECT_THAT(causes(), ElementsAre("unfinished-install"));
    EXPECT_THAT(problem().damaged, ElementsAre("filelock"));
}

TEST_F(Doctor, FindsAPinThatIsNoLongerMet) {
    installTorch();
    install("pandas", "2.2.0");
    record("pytorch", "torch", "2.1.2+cu121", {{"pins", Json::array({"pandas<2"})}});
    EXPECT_THAT(causes(), ElementsAre("unmet-requirement"));
    EXPECT_THAT(evidence(), HasSubstr("pandas<2 was asked for, but 2.2.0 is installed"));
}

TEST_F(Doctor, FindsThatTheFrameworkHasBeenRemoved) {
    record("pytorch", "torch", "2.1.2+cu121");
    EXPECT_THAT(causes(), ElementsAre("unmet-requirement"));
}

TEST_F(Doctor, FindsThatTheEnvironmentHasBeenMoved) {
    installTorch();
    record("pytorch", "torch", "2.1.2+cu121", {{"answers", {{"dir", folder.path("before")}}}});
    EXPECT_THAT(causes(), ElementsAre("environment-moved"));
}

TEST_F(Doctor, FindsAPythonThatDoesNotStart) {
    installTorch();
    EXPECT_THAT(causesOf(must(diagnose(environment(), workspace, {}))),
                ElementsAre("base-python-missing"));
}

TEST_F(Doctor, FindsA32BitPython) {
    installTorch();
    python.is64Bit = false;
    EXPECT_THAT(causes(), ElementsAre("python-32-bit"));
}

TEST_F(Doctor, BlamesACpuBuildOnlyWhereTheCardIsWanted) {
    installTorch("cpu");
    EXPECT_THAT(causes(), ElementsAre("cpu-only-build"));
    EXPECT_FALSE(diagnosis().isBroken());
    EXPECT_THAT(causesOf(diagnosis(Scope::Contents)), IsEmpty());
    record("pytorch", "torch", "2.1.2+cpu", {{"cpu_asked_for", true}});
    EXPECT_THAT(causes(), IsEmpty());
}

TEST_F(Doctor, FindsABuildWithNoCodeForTheCard) {
    installTorch();
    workspace.machine.driver = version("580.88");
    setCard("NVIDIA GeForce RTX 5070", "12.0");
    EXPECT_THAT(causes(), ElementsAre("gpu-too-new-for-build"));
    setCard("NVIDIA GeForce GTX 780", "3.5");
    EXPECT_THAT(causes(), testing::Contains("gpu-too-old-for-build"));
}

TEST_F(Doctor, FindsADriverThatIsTooOldOrMissing) {
    installTorch();
    workspace.machine.driver = version("472.12");
    EXPECT_THAT(causes(), ElementsAre("driver-too-old"));
    workspace.machine.driver = {};
    EXPECT_THAT(causes(), ElementsAre("driver-missing"));
}

TEST_F(Doctor, FindsThatTheVisualCppRuntimeIsMissing) {
    installTorch();
    workspace.machine.visualCppRuntime = {};
    EXPECT_THAT(causes(), ElementsAre("vc-runtime-missing"));
}

TEST_F(Doctor, FindsAVariableThatHidesTheCard) {
    installTorch();
    qputenv("CUDA_VISIBLE_DEVICES", "0");
    EXPECT_THAT(causes(), IsEmpty());
    qputenv("CUDA_VISIBLE_DEVICES", "1");
    EXPECT_THAT(causes(), ElementsAre("gpu-hidden"));
}

TEST_F(Doctor, SaysWhichOfSeveralFrameworksHasTheProblem) {
    installTorch();
    install("tensorflow", "2.15.0");
    EXPECT_THAT(causes(), ElementsAre("tensorflow-no-windows-gpu"));
    EXPECT_EQ(problem().framework, "tensorflow");
}

TEST_F(Doctor, SettlesWhatAnErrorsTextLeavesOpen) {
    install("tensorflow", "2.15.0");
    const auto findings =
        explainWithFacts({findingOf("driver-missing", {})}, diagnosis(), workspace.machine);
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings.front().cause, "tensorflow-no-windows-gpu");
}

} // namespace
} // namespace gpuready
