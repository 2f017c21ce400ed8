#include "core/install/prepare/refusals.h"
#include "core/install/resolve/build_steps.h"
#include "core/python/build/build_cache.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

class PlanningBuilds : public testing::Test {
protected:
    using Language = SourceFacts::Language;

    /// For PyTorch of that release and CUDA. No index is given, so only `from` has wheels.
    Result<Plan> planFor(const char* release, const char* cuda, Language language) {
        static const Catalog catalog = must(loadCatalog());
        const Answers answers{
            .stack = "pytorch", .stackVersion = version(release), .cuda = version(cuda)};
        setup = {home, catalog, machine, {answers}, must(makePlan({answers}, machine, catalog))};
        const auto run = must(::gpuready::Run::start(home, {}, {.from = from}));
        Resolving resolving(*run, catalog, answers, {machine.os, setup.plan.python}, "env");
        Plan plan = setup.plan;
        source.facts.language = language;
        plan.sources = {source};
        TRY(addBuildSteps(plan, setup, resolving, {lock}));
        return plan;
    }

    static std::string workIn(const Plan& plan) {
        QStringList ids;
        for (const Step& step : plan.steps) {
            if (step.isWork()) {
                ids.append(step.id);
            }
        }
        return ids.join(' ').toStdString();
    }

    static std::string textOf(const Plan& plan) { return planJson(plan).dump(); }
    static BuildRecipe recipeIn(const Plan& plan) {
        return findStep<BuildStep>(plan.steps)->recipe;
    }

    TestFolder folder;
    Home home{folder.path("home")};
    Machine machine{.driver = version("591.86"),
                    .gpus = {{.name = "RTX 4070", .capability = version("8.9")}},
                    .visualCppRuntime = version("14.44")};
    SourcePackage source{.name = "ops", .archive = {"ops-1.tar.gz", {}, QString(64, 'a')}};
    QStringList from;
    Lock lock;
    ::gpuready::Setup setup;
};

} // namespace

TEST_F(PlanningBuilds, PlainPythonNeedsNoCompiler) {
    const Plan plan = must(planFor("2.6", "12.6", Language::Python));
    EXPECT_EQ(workIn(plan), "python venv packages build-ops pip-settings verify");
    EXPECT_THAT(textOf(plan), HasSubstr("No CUDA Toolkit is needed"));
    EXPECT_TRUE(plan.licenses.isEmpty());
}

TEST_F(PlanningBuilds, ABareWindowsGetsTheBuildToolsAndNvccFromArchives) {
    const Plan plan = must(planFor("2.6", "12.6", Language::Cuda));
    EXPECT_EQ(workIn(plan), "build-tools python venv packages nvcc build-ops pip-settings verify");
    EXPECT_THAT(textOf(plan), Not(HasSubstr("No CUDA Toolkit")));
    EXPECT_THAT(textOf(plan), HasSubstr("they need 2.3 GB to"));
    const NvccStep& nvcc = *findStep<NvccStep>(plan.steps);
    EXPECT_EQ(nvcc.compilerParts.front().fileName, "cuda_nvcc-windows-x86_64-12.6.85-archive.zip");
    EXPECT_EQ(nvcc.libraries.size(), 4U);
    EXPECT_EQ(recipeIn(plan).toolchain.nvccFolder, nvcc.folder);
    EXPECT_EQ(recipeIn(plan).variables["TORCH_CUDA_ARCH_LIST"], "8.9");
    EXPECT_EQ(shown(requireStepsAllowed(plan, setup, false)), "ok");
    EXPECT_THAT(shown(requireStepsAllowed(plan, setup, true)), HasSubstr("licenses-not-accepted"));
}

TEST_F(PlanningBuilds, OnlyAToolsetThatNvccAcceptsIsUsed) {
    const auto installsTools = [&](const char* toolset, const char* cuda, Language language) {
        machine.cppCompilers = {{version(toolset), "C:/VS"}};
        return must(planFor("2.6", cuda, language)).has<BuildToolsStep>();
    };
    EXPECT_FALSE(installsTools("14.44.35207", "12.6", Language::Cuda));
    EXPECT_TRUE(installsTools("14.51.36231", "12.6", Language::Cuda));
    EXPECT_FALSE(installsTools("14.51.36231", "12.6", Language::Cpp));
    EXPECT_TRUE(installsTools("14.44.35207", "11.8", Language::Cuda));
    EXPECT_FALSE(installsTools("14.39.33519", "11.8", Language::Cuda));
    EXPECT_FALSE(setup.catalog.compilers.hostCompilersFor(version("11.8")).olderToolset.isEmpty());
}

TEST_F(PlanningBuilds, AnInstalledToolkitServesOnlyItsOwnCuda) {
    machine.toolkits = {{version("12.6"), "C:/CUDA"}};
    const Plan plan = must(planFor("2.6", "12.6", Language::Cuda));
    EXPECT_FALSE(plan.has<NvccStep>());
    EXPECT_THAT(textOf(plan), HasSubstr("Use the installed CUDA Toolkit 12.6"));
    EXPECT_TRUE(must(planFor("2.6", "12.4", Language::Cuda)).has<NvccStep>());
    machine.toolkits.front().hasNvcc = false;
    EXPECT_TRUE(must(planFor("2.6", "12.6", Language::Cuda)).has<NvccStep>());
}

TEST_F(PlanningBuilds, Cuda13TakesWheelsAndElseTheInstaller) {
    const Plan without = must(planFor("2.14", "13.0", Language::Cuda));
    EXPECT_THAT(workIn(without), testing::StartsWith("cuda build-tools "));
    EXPECT_EQ(without.licenses.size(), 2);

    for (const NvccPart& part : setup.catalog.compilers.nvccParts.value(version("13.0"))) {
        from.append(folder.write(QString(part.wheel.name).replace('-', '_') + '-' +
                                     part.wheel.specifier.exactVersion().text() +
                                     "-py3-none-win_amd64.whl",
                                 "wheel"));
    }
    const Plan with = must(planFor("2.14", "13.0", Language::Cuda));
    EXPECT_FALSE(with.has<ToolkitStep>());
    EXPECT_EQ(findStep<NvccStep>(with.steps)->compilerParts.size(), 5U);
}

TEST_F(PlanningBuilds, AnNvccOlderThanTheCardCompilesForAnEarlierOne) {
    const Plan plan = must(planFor("2.0", "11.7", Language::Cuda));
    EXPECT_EQ(recipeIn(plan).variables["TORCH_CUDA_ARCH_LIST"], "8.6");
    EXPECT_EQ(recipeIn(plan).variables["CUDAARCHS"], "86");
}

TEST_F(PlanningBuilds, OnLinuxTheUserInstallsTheCompilers) {
    machine.os = OsFamily::Linux;
    machine.distribution = {"mint", "ubuntu"};
    const auto refusal = [&](Language language) {
        const Plan plan = must(planFor("2.6", "12.4", language));
        return shown(requireStepsAllowed(plan, setup, false));
    };
    EXPECT_THAT(refusal(Language::Cpp), HasSubstr("sudo apt install build-essential"));
    machine.cppCompilers = {{version("14.2.0"), "g++"}};
    EXPECT_EQ(refusal(Language::Cpp), "ok");
    EXPECT_THAT(refusal(Language::Cuda), HasSubstr("g++ <14"));
    EXPECT_THAT(refusal(Language::Rust), HasSubstr("rustup.rs"));
    EXPECT_THAT(shown(planFor("2.14", "13.0", Language::Cuda)), HasSubstr("no-toolkit"));

    source.optional = true;
    const Plan plan = must(planFor("2.6", "12.4", Language::Rust));
    EXPECT_TRUE(plan.sources.empty() && !plan.has<BuildStep>());
    EXPECT_THAT(translated(plan.leftOut.at(0).why).toStdString(), HasSubstr("no Rust compiler"));
}

TEST_F(PlanningBuilds, TheHeadersThatPyTorchBringsAreNotFetchedAgain) {
    machine.os = OsFamily::Linux;
    lock = {{"nvidia-cusolver-cu12"}, {"nvidia-cublas-cu12"}, {"nvidia-cusparselt-cu12"}};
    const Plan plan = must(planFor("2.6", "12.4", Language::Cuda));
    const std::vector<Artifact>& libraries = findStep<NvccStep>(plan.steps)->libraries;
    ASSERT_EQ(libraries.size(), 2U);
    EXPECT_TRUE(libraries[0].fileName.startsWith("libcusparse-linux"));
    EXPECT_TRUE(libraries[1].fileName.startsWith("libcurand-linux"));
}

TEST_F(PlanningBuilds, ACachedWheelNeedsNoCompilerButServesOnlyItsOwnBuild) {
    const BuildCache cache(home);
    const BuildRecipe recipe = recipeIn(must(planFor("2.6", "12.6", Language::Cuda)));
    const BuiltWheel wheel = must(cache.admit(folder.write("ops-1-cp312-none-any.whl", "wheel"),
                                              cache.noteFor(recipe).key, {"einops"}));
    EXPECT_EQ(workIn(must(planFor("2.6", "12.6", Language::Cuda))),
              "python venv packages build-ops pip-settings verify");
    EXPECT_TRUE(must(planFor("2.7", "12.6", Language::Cuda)).has<NvccStep>());
    machine.gpus.front().capability = version("8.6");
    EXPECT_TRUE(must(planFor("2.6", "12.6", Language::Cuda)).has<NvccStep>());

    EXPECT_FALSE(factsOfEarlierBuild(source, home));
    must(cache.rememberFacts(source, wheel));
    EXPECT_EQ(must(factsOfEarlierBuild(source, home)).requirements, QStringList{"einops"});
}

TEST_F(PlanningBuilds, ASourceThatAskedForACompilerGetsOneNextTime) {
    must(BuildCache(home).rememberNeededCompiler(source));
    EXPECT_TRUE(must(planFor("2.6", "12.6", Language::Python)).has<BuildToolsStep>());
}

TEST(FolderFingerprint, OfAnEditablePackageIgnoresItsModules) {
    const TestFolder folder;
    const auto changes = [&](const QString& file, bool editable) {
        const QString before = fingerprintOfFolder(folder.path(), editable);
        folder.write(file, "text");
        return fingerprintOfFolder(folder.path(), editable) != before;
    };
    EXPECT_TRUE(changes("a/one.py", false));
    EXPECT_FALSE(changes("a/two.py", true));
    EXPECT_TRUE(changes("a/ops.cu", true));
    EXPECT_TRUE(changes("setup.py", true));
    EXPECT_FALSE(changes("a/__pycache__/one.pyc", false));
    EXPECT_FALSE(changes(".git/index", false));
}

} // namespace gpuready
