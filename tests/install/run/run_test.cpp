#include "core/base/files/files.h"
#include "core/install/run/needs.h"
#include "core/install/run/run.h"
#include "core/install/undo/undo.h"
#include "tests/support/helpers.h"

namespace gpuready {
namespace {

/// testing::Test has a function named Run.
using OneRun = ::gpuready::Run;

class Running : public testing::Test {
protected:
    std::unique_ptr<OneRun> start() {
        const auto note = [this](const Event& event) {
            if (const auto* step = std::get_if<StepStarted>(&event)) {
                started.append(step->id);
                if (step->id == stopAt) {
                    stop.request_stop();
                }
            } else if (const auto* warning = std::get_if<Warning>(&event)) {
                shownWarnings.append(warning->message.id);
            }
        };
        return must(OneRun::start(home, {note, stop.get_token()}, {.mayPrompt = false}));
    }

    static Step named(const QString& id, const StepAction& action, Stage stage) {
        Step step = workStep(action, stage, verbatim(id));
        step.id = id;
        return step;
    }

    /// A step for the whole PC that is never done, and does nothing where that toolkit is absent.
    static Step check(const char* cuda, Stage stage = Stage::Cudnn) {
        return named(QString("check-") + cuda, CudnnCheckStep{version(cuda)}, stage);
    }

    Step constraintsIn(const QString& name) const {
        folder.write(name + "/pyvenv.cfg", "version = 3.12.0\n");
        return named(name, PipSettingsStep{folder.path(name), {}, {"a==1"}}, Stage::Wheel);
    }

    bool hasConstraints(const QString& name) const {
        return fileContents(folder.path(name + "/gpuready-constraints.txt")).contains("a==1");
    }

    Journal journalNamed(const QString& name) const {
        return Journal::at(folder.path(name + ".jsonl"));
    }

    TestFolder folder;
    Home home{folder.path("home")};
    std::stop_source stop;
    QString stopAt;
    QStringList started;
    QStringList shownWarnings;
};

} // namespace

TEST_F(Running, TakesTheMachinesStepsOnceAndByStageBeforeAnyEnvironments) {
    Journal first = journalNamed("first");
    Journal second = journalNamed("second");
    std::vector<Task> tasks{{first, folder.path("a"), {check("1.1"), constraintsIn("a")}},
                            {second,
                             folder.path("b"),
                             {check("1.0", Stage::Driver), check("1.1"), constraintsIn("b")}}};
    start()->take(tasks);
    EXPECT_EQ(started.join(' '), "check-1.0 check-1.1 a b");
    EXPECT_TRUE(tasks[0].changed && tasks[1].changed && hasConstraints("a") && hasConstraints("b"));
    EXPECT_THAT(fileContents(first.path()).toStdString(), Not(HasSubstr("/b/")));
}

TEST_F(Running, AsksWindowsUpdateOnceAfterEveryEnvironmentEvenOneThatFailed) {
    Journal journal = journalNamed("all");
    const Step hide = named("hide", HideUpdatesStep(), Stage::Cudnn);
    const Step failing = named("fails", TweakStep{"no-such-choice", {}, true}, Stage::Wheel);
    std::vector<Task> tasks{{journal, folder.path("a"), {hide, constraintsIn("a"), failing}},
                            {journal, folder.path("b"), {hide, constraintsIn("b"), failing}}};
    stopAt = "hide";
    start()->take(tasks);
    EXPECT_EQ(started.join(' '), "a fails b fails hide");
    EXPECT_EQ(must(tasks[0].failure).code, error_code::unknownTuning);
}

TEST_F(Running, TheDiskCheckCountsTheCopyOfAnEnvironmentThatCannotShareFiles) {
    const auto run = start();
    const auto bytesFor = [&](const QString& environment) {
        const Artifact wheel{.fileName = "a-1-py3-none-any.whl", .size = 2'500'000'000};
        const PackagesStep packages{.folder = environment, .lock = {{"a", "1", wheel}}};
        return needsOf({named("a", packages, Stage::Wheel)}, environment, run->store(), run->look(),
                       {})
            .homeBytes;
    };
    // The wheel, its unpacked copy and the environment's.
    EXPECT_GT(bytesFor(folder.path("OneDrive/env")), 12'500'000'000);
}

TEST_F(Running, ATaskThatFailsDoesNotStopTheNext) {
    Journal first = journalNamed("first");
    Journal second = journalNamed("second");
    const Step failing = named("fails", TweakStep{"no-such-choice", {}, true}, Stage::Wheel);
    std::vector<Task> tasks{{first, folder.path("a"), {failing, constraintsIn("a")}},
                            {second, folder.path("b"), {constraintsIn("b")}}};
    start()->take(tasks);
    EXPECT_EQ(must(tasks[0].failure).code, error_code::unknownTuning);
    EXPECT_FALSE(tasks[1].failure || hasConstraints("a"));
    EXPECT_TRUE(hasConstraints("b"));
}

TEST_F(Running, ACancelStopsEveryTaskThatHasNotEnded) {
    Journal journal = journalNamed("all");
    std::vector<Task> tasks;
    for (const char* name : {"a", "b", "c"}) {
        tasks.push_back({journal, folder.path(name), {constraintsIn(name)}});
    }
    stopAt = "a";
    start()->take(tasks);
    EXPECT_EQ(started, QStringList("a"));
    EXPECT_FALSE(tasks[0].failure);
    EXPECT_EQ(must(tasks[1].failure).kind, Failure::Cancelled);
    EXPECT_EQ(must(tasks[2].failure).kind, Failure::Cancelled);
}

TEST_F(Running, EachTaskHasItsOwnWarningsAndTheFaceSeesEachOnce) {
    Journal journal = journalNamed("all");
    const Step optional = named("optional", TweakStep{"no-such-choice"}, Stage::Tuning);
    std::vector<Task> tasks{{journal, folder.path("a"), {optional}},
                            {journal, folder.path("b"), {constraintsIn("b")}},
                            {journal, folder.path("c"), {optional}}};
    start()->take(tasks);
    EXPECT_EQ(tasks[0].warnings.size(), 2U);
    EXPECT_TRUE(tasks[1].warnings.empty());
    EXPECT_TRUE(tasks[2].warnings == tasks[0].warnings);
    EXPECT_EQ(shownWarnings.size(), 2);
}

TEST_F(Running, RefusesBeforeAnyChangeWhatTheDiskCannotHold) {
    const Artifact huge{"python.zip", {}, {}, 1LL << 56};
    const Step python = named(
        "python", PrivatePythonStep{{huge, folder.path("p"), folder.path("p/x")}}, Stage::Python);
    EXPECT_THAT(shown(start()->adjust("test", {constraintsIn("a"), python})),
                HasSubstr("not-enough-disk"));
    EXPECT_TRUE(started.isEmpty() && Journal::all(home.journals()).empty());
}

TEST_F(Running, SkipsWhatIsDoneAndIsUndoneAsOne) {
    const std::vector steps{constraintsIn("a")};
    EXPECT_TRUE(must(start()->adjust("test", steps)).changed);
    EXPECT_FALSE(must(start()->adjust("test", steps)).changed);
    EXPECT_EQ(started, QStringList("a"));
    EXPECT_THAT(translated(lastRunToUndo(home)).toStdString(), HasSubstr("\"gpuready test\""));
    EXPECT_TRUE(must(undoLastRun(home, {})).failed.empty());
    EXPECT_FALSE(hasConstraints("a"));
    EXPECT_TRUE(lastRunToUndo(home).isEmpty());
}

TEST_F(Running, JournalsThatHaveNoFileYetGetANumberEach) {
    const auto run = start();
    const Journal first = run->newJournal(Json::object());
    EXPECT_LT(first.path(), run->newJournal(Json::object()).path());
}

TEST_F(Running, IsAloneInItsHome) {
    auto first = start();
    EXPECT_THAT(shown(OneRun::start(home)), HasSubstr("busy"));
    first.reset();
    EXPECT_EQ(shown(OneRun::start(home)), "ok");
}

} // namespace gpuready
