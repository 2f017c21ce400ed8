#include "core/base/files/files.h"
#include "core/base/threads.h"
#include "core/platform/display_adapters.h"
#include "core/platform/process.h"
#include "core/platform/sha256.h"
#include "tests/support/helpers.h"

#include <QCoreApplication>

#include <thread>

namespace gpuready {

using namespace std::chrono_literals;

TEST(Process, PassesArgumentsAsTextAndGivesBothStreams) {
    const auto outcome = must(runProcess({QCoreApplication::applicationFilePath(),
                                          {"--child", "echo", "深度 学习", "a\"b & %PATH% $(x) *"}},
                                         {}));
    EXPECT_EQ(outcome.exitCode, 7);
    EXPECT_EQ(QString::fromUtf8(outcome.output), "深度 学习|a\"b & %PATH% $(x) *");
    EXPECT_THAT(outcome.errors.toStdString(), HasSubstr("complaint"));
}

TEST(Process, SaysWhenItCannotStartOrTimesOut) {
    const TestFolder folder;
    EXPECT_EQ(must(runProcess({folder.path("absent"), {}}, {})).ending,
              ProcessOutcome::Ending::NotStarted);
    const Command ticking{
        QCoreApplication::applicationFilePath(), {"--child", "tick", folder.path("ticks")}, 200ms};
    EXPECT_EQ(must(runProcess(ticking, {})).ending, ProcessOutcome::Ending::TimedOut);
}

TEST(Process, AStopEndsGrandchildrenToo) {
    const TestFolder folder;
    const QString ticks = folder.path("ticks");
    std::stop_source source;
    const std::jthread stopper([&](const std::stop_token& giveUp) {
        while (fileContents(ticks).isEmpty() && sleepFor(20ms, giveUp)) {
        }
        source.request_stop();
    });
    const auto outcome = runProcess(
        {QCoreApplication::applicationFilePath(), {"--child", "spawn", ticks}}, source.get_token());
    EXPECT_THAT(shown(outcome), HasSubstr("cancelled"));
    sleepFor(300ms, {});
    const QByteArray afterStop = fileContents(ticks);
    sleepFor(300ms, {});
    EXPECT_EQ(fileContents(ticks), afterStop);
}

TEST(Sha256, MatchesTheStandardsExample) {
    EXPECT_EQ(sha256Of(QByteArray("abc")),
              "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(WindowsDriverVersion, SurvivesLostZeros) {
    EXPECT_EQ(nvidiaVersionOfWindowsDriver(version("31.0.15.3699")).text(), "536.99");
    EXPECT_EQ(nvidiaVersionOfWindowsDriver(version("32.0.16.108")).text(), "601.08");
}

} // namespace gpuready
