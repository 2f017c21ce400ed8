#include "core/base/files/files.h"
#include "core/lab/fleet/fleet_table.h"
#include "core/lab/silent/leave_result.h"
#include "tests/support/helpers.h"

#include <QDateTime>
#include <QDir>
#include <QSysInfo>

namespace gpuready {
namespace {

class LeftResult : public testing::Test {
protected:
    /// Gives the warning.
    [[nodiscard]] QString leave(const Result<Outcome>& outcome) const {
        return translated(leaveResult({folder.path("home")}, answers, machine, catalog, outcome,
                                      folder.path("run.log")));
    }

    /// The one result in the folder, once this one has been left.
    [[nodiscard]] RunResult left(const Result<Outcome>& outcome) const {
        EXPECT_EQ(leave(outcome), "");
        const Fleet fleet = must(readFleet(answers.resultDir));
        EXPECT_EQ(fleet.rows.size(), 1U);
        return fleet.rows.at(0).result;
    }

    /// Of an environment with TensorFlow 2.10 in that build.
    [[nodiscard]] Outcome success(const char* build, bool onCard) const {
        Json receipt = parseJson(fileContents(":/fixtures/0.1.0/gpuready-receipt.json"));
        receipt["stack"] = "tensorflow";
        receipt["framework"] = {{"version", "2.10.1"}, {"build", build}};
        folder.write("env/gpuready-receipt.json", jsonDocument(receipt));
        folder.write("env/pyvenv.cfg", "version = 3.10.11\n");
        return {
            .environment = PythonEnvironment::at(folder.path("env")),
            .proofs = {{.stack = "tensorflow", .verification = {"2.10.1", {{.isGpu = onCard}}}}}};
    }

    static Failed failure(Failure kind, const QString& cause = "It broke.") {
        return fail(kind, error_code::installFailed, verbatim(cause), verbatim("Try " + cause));
    }

    TestFolder folder;
    Catalog catalog = must(loadCatalog());
    Answers answers{.stack = "tensorflow",
                    .resultDir = folder.path("share/results"),
                    .fileSha256 = QString(64, 'a')};
    Machine machine{.driver = version("441.20"), .gpus = {{.name = "RTX 2080"}, {.name = "T400"}}};
};

TEST_F(LeftResult, ASuccessSaysWhatWasProvedAndOnWhat) {
    const RunResult result = left(success("cu112", true));
    EXPECT_EQ(result, (RunResult{.computer = QSysInfo::machineHostName(),
                                 .finished = result.finished,
                                 .writtenBy = result.writtenBy,
                                 .status = statusOk,
                                 .answersSha256 = answers.fileSha256,
                                 .gpus = {"RTX 2080", "T400"},
                                 .driver = "441.20",
                                 .stack = "tensorflow",
                                 .frameworkVersion = "2.10.1",
                                 .pythonVersion = "3.10",
                                 .cuda = "11.2",
                                 .cudnn = "8.1",
                                 .verifiedOn = "cuda",
                                 .environment = nativePath(folder.path("env")),
                                 .log = nativePath(folder.path("run.log"))}))
        << runResultJson(result);
    const QDateTime finished = QDateTime::fromString(result.finished, Qt::ISODate);
    EXPECT_TRUE(finished.isValid() && result.finished.endsWith('Z'));
}

TEST_F(LeftResult, ACpuBuildNamesNoCuda) {
    const RunResult result = left(success("cpu", false));
    EXPECT_EQ(result.verifiedOn, "cpu");
    EXPECT_EQ(result.cuda + result.cudnn, "");
}

TEST_F(LeftResult, AFailureReplacesASuccessAndHoldsNoPassword) {
    EXPECT_EQ(left(success("cu112", true)).status, statusOk);
    const RunResult result = left(failure(Failure::Step, "https://bob:s3cret@example.org/simple"));
    EXPECT_EQ(result.status, statusFailed);
    EXPECT_EQ(result.errorCode, "install-failed");
    EXPECT_EQ(result.verifiedOn + result.frameworkVersion, "");
    for (const QString& text : {result.errorMessage, result.errorHint}) {
        EXPECT_THAT(text.toStdString(),
                    testing::AllOf(HasSubstr("example.org"), Not(HasSubstr("s3cret"))));
    }
}

TEST_F(LeftResult, ARestartIsNoFailure) {
    for (const Failure kind : {Failure::RestartNeeded, Failure::RestartStarted}) {
        EXPECT_EQ(left(failure(kind)).status, statusRestartNeeded);
    }
}

TEST_F(LeftResult, ARunThatWasTurnedAwayLeavesNone) {
    EXPECT_EQ(leave(failure(Failure::Busy)), "");
    EXPECT_FALSE(QDir(answers.resultDir).exists());
}

TEST_F(LeftResult, AFolderThatCannotBeWrittenIsOnlyAWarning) {
    folder.write("share", "a file");
    EXPECT_THAT(leave(success("cpu", false)).toStdString(), HasSubstr("could not be left in"));
    answers.resultDir.clear();
    EXPECT_EQ(leave(success("cpu", false)), "");
}

TEST_F(LeftResult, AFileOfTheUsersWithItsNameIsKept) {
    const QString name = resultFileName(QSysInfo::machineHostName());
    const QString theirs = folder.write("share/results/" + name, R"({"seat": 14})");
    EXPECT_THAT(leave(failure(Failure::Step)).toStdString(), HasSubstr("could not be left in"));
    EXPECT_EQ(fileContents(theirs), R"({"seat": 14})");
}

TEST_F(LeftResult, EachEnvironmentKeepsItsOwnFileEvenIfTheHomeIsLost) {
    const auto fails = [&](const char* name) {
        answers.name = name;
        EXPECT_EQ(leave(failure(Failure::Step, name)), "");
    };
    fails("a");
    fails("b");
    QDir(folder.path("home")).removeRecursively();
    fails("b");
    const Fleet fleet = must(readFleet(answers.resultDir));
    ASSERT_EQ(fleet.rows.size(), 2U);
    EXPECT_EQ(fleet.rows[0].file, resultFileName(QSysInfo::machineHostName()));
    EXPECT_EQ(fleet.rows[0].result.errorMessage + fleet.rows[1].result.errorMessage, "ab");
}

} // namespace
} // namespace gpuready
