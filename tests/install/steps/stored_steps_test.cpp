#include "core/base/files/files.h"
#include "core/install/steps/step.h"
#include "core/install/undo/run_contents.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

/// One of each kind, with no field at its default.
std::vector<StepAction> oneOfEachKind() {
    const Artifact file{"a.zip", {QUrl("http://127.0.0.1/a.zip")}, QString(64, 'a'), 5};
    const VendorInstaller installer{file, version("591.86"), "http://127.0.0.1/page", 60};
    const PrivateTool tool{file, "tools/a", "tools/a/a.exe"};
    const Version cuda = version("11.2");
    const Specifier toolsets = Specifier::parse("<14.40").value_or(Specifier());
    const SourcePackage source{.name = "a",
                               .version = "1",
                               .form = SourcePackage::Form::Git,
                               .archive = file,
                               .folder = "checkout",
                               .subdirectory = "python",
                               .origin = "git+http://127.0.0.1/a",
                               .editable = true,
                               .optional = true,
                               .facts = {.requirementsAreKnown = true, .buildImports = {"torch"}}};
    const BuildRecipe recipe{source,
                             "linux",
                             {{"FORCE_CUDA", "1"}},
                             {true, toolsets, cuda, "nvcc"},
                             QDate(2023, 4, 1),
                             {"setuptools<81"},
                             {"numpy"}};
    return {NothingStep(),
            DriverStep{installer, version("452.39"), true, 580, true},
            ToolkitStep{cuda, installer},
            CudnnStep{cuda, version("8.1"), file, file},
            CudaPathStep{cuda, true},
            CudnnCheckStep{cuda, {"conda/bin"}, true},
            HideUpdatesStep{false, true},
            ExcludeDriversStep{false, true},
            VisualCppStep{version("14.40"), installer},
            BuildToolsStep{cuda, toolsets, installer, 5, true},
            NvccStep{"nvcc", {file}, {file}},
            BuildStep{"env", tool, "index", recipe, {"extra"}, {"other"}},
            PrivatePythonStep{tool},
            VenvStep{"env", version("3.10"), "python", true},
            RelinkVenvStep{"env", "python"},
            NewFolderStep{"env"},
            LayerStep{"env", "base"},
            DataFilesStep{"env"},
            OwnCopiesStep{"env"},
            PackagesStep{
                "env", tool, "index", {{"a", "1", file}}, {"b<2"}, {"c"}, {"d"}, {"e"}, {}, {"f"}},
            CopyPackagesStep{"env", {"old/a-1.dist-info"}},
            PythonPathLastStep{"env"},
            LibraryFoldersStep{"env", {"a", "b"}, cuda, {{"NAME", "value"}}},
            PipSettingsStep{"env", "index", {"a==1"}},
            ModelMirrorStep{"env", "http://127.0.0.1/models"},
            ModelCacheStep{"env", "home/models"},
            TweakStep{"long-paths", "env", true},
            VerifyStep{"env", {{"verify.py"}, VerificationTask::Expect::Cuda}},
            ImportsStep{"env", {{"torch"}, {"a"}, {"b"}, {{"yaml", "train.py", "pyyaml"}}}}};
}

} // namespace

TEST(StoredSteps, EveryKindIsReadAsItWasWritten) {
    const std::vector<StepAction> actions = oneOfEachKind();
    ASSERT_EQ(actions.size(), std::variant_size_v<StepAction>);
    for (const StepAction& action : actions) {
        const Json written = workStep(action, Stage::Wheel, msg("Done"));
        const auto read = written.get<Step>();
        EXPECT_EQ(read.action.index(), action.index()) << written;
        EXPECT_EQ(Json(read), written);
    }
}

TEST(StoredSteps, ThoseOfRelease010KeepEveryValue) {
    for (const QString name : {"unfinished", "finished", "windows/awaiting-restart"}) {
        const Json opening =
            parseJson(fileContents(":/fixtures/0.1.0/" + name + ".jsonl").split('\n').first());
        ASSERT_FALSE(opening.at("steps").empty());
        for (const Json& stored : opening.at("steps")) {
            const Json values = Json(stored.get<Step>()).flatten();
            const Json storedValues = stored.flatten();
            for (const auto& [place, value] : storedValues.items()) {
                EXPECT_EQ(member<Json>(values, place.c_str()), value) << stored["id"] << place;
            }
        }
    }
}

TEST(StoredSteps, ADamagedOrUnknownOneDoesNotHideTheOthers) {
    const Json venv =
        workStep(VenvStep{.folder = "env", .interpreter = "python"}, Stage::Python, {});
    Json later = venv;
    later["kind"] = "of-a-later-version";
    Json damaged = venv;
    damaged["params"].erase("folder");
    EXPECT_FALSE(convertJson<Step>(later) || convertJson<Step>(damaged));

    const TestFolder folder;
    const Journal journal = Journal::start(folder.path(), {{"steps", {later, damaged, venv}}});
    EXPECT_EQ(Json(stepsOfRun(journal)), Json::array({venv}));
}

} // namespace gpuready
