#include "core/repair/explain/explain.h"
#include "core/toolbox/jobs/job.h"
#include "core/toolbox/jobs/job_file.h"
#include "core/toolbox/jobs/restart_policy.h"
#include "core/toolbox/jobs/settled_lines.h"
#include "tests/support/helpers.h"

#include <gmock/gmock.h>

namespace gpuready {
namespace {

TEST(SettledLines, KeepWhatStaysOnATerminalHoweverItArrives) {
    const std::vector<std::pair<QByteArray, QByteArray>> cases{
        {"a\r\n\r\nb", "a\n\nb\n"},
        {"\r1%\r\x1b[K\x1b[1;32m深 100%\x1b[0m\r\n", "深 100%\n"},
        {"1/9 ━\b\b\b\b\b9/9\n", "9/9\n"},
        {"outer\n\rinner 1\x1b[A\n\rinner 2\x1b[A\rsaid\n", "outer\nsaid\n"},
        {"\xd5\xd2\xb2\xbb\xb5\xbd\n", "\xd5\xd2\xb2\xbb\xb5\xbd\n"},
    };
    for (const auto& [printed, logged] : cases) {
        for (const qsizetype step : {1, 1000}) {
            SettledLines lines;
            QByteArray all;
            for (qsizetype at = 0; at < printed.size(); at += step) {
                all += lines.add(printed.mid(at, step));
            }
            EXPECT_EQ((all + lines.unfinished()).toStdString(), logged.toStdString());
        }
    }
}

TEST(SettledLines, BreakAnEndlessLineBetweenCharacters) {
    const QByteArray printed = QByteArray("深").repeated(100'000);
    SettledLines lines;
    const QByteArray finished = lines.add(printed);
    EXPECT_LT(lines.unfinished().size(), 70'000);
    EXPECT_TRUE(QByteArray(finished + lines.unfinished()).replace("\n", "") == printed);
}

TEST(RestartPolicy, RestartsOnlyWhatMayGoOtherwise) {
    const auto restarts = [](int minutes, const QString& output) {
        return restartMayCure({1, std::chrono::minutes(minutes), output, explainText(output)});
    };
    const QString memory = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB\n";
    const QString library = "Could not load dynamic library 'cudart64_110.dll'; dlerror: "
                            "cudart64_110.dll not found\n";
    EXPECT_TRUE(restarts(0, "OSError: a passing fault\n"));
    EXPECT_TRUE(restarts(0, "RuntimeError: CUDA error: the launch timed out and was terminated\n"));
    EXPECT_FALSE(restarts(0, memory));
    EXPECT_TRUE(restarts(60, memory));
    EXPECT_FALSE(restarts(60, library));
    EXPECT_TRUE(restarts(60, library + QString("an epoch\n").repeated(100)));
    EXPECT_FALSE(restarts(60, "  File \"a.py\", line 1\nNameError: name 'x' is not defined\n"));
    EXPECT_FALSE(restarts(0, "usage: a.py [-h]\na.py: error: unrecognized arguments: -x\n"));
}

TEST(JobFile, IsRefusedOnceItIsSavedInACodePage) {
    const TestFolder folder;
    QByteArray contents =
        JobFile{{.name = "a", .environment = "env", .command = {"深.py"}}}.contents();
    EXPECT_EQ(must(JobFile::read(folder.write("a.json", contents))).job.command.first(), "深.py");
    EXPECT_THAT(shown(JobFile::read(folder.write("a.json", contents.replace("深", "\xc9\xee")))),
                testing::AllOf(HasSubstr("line 6"), HasSubstr("save it as UTF-8")));
}

TEST(JobName, ComesFromWhatIsRun) {
    EXPECT_EQ(jobNameFor({"python", "-u", "src/My Train.py", "data"}), "my-train");
    EXPECT_EQ(jobNameFor({"训练.py"}), "job");
    EXPECT_EQ(jobNameFor({"-c", "print(1)"}), "job");
    EXPECT_FALSE(isJobName("../a"));
}

} // namespace
} // namespace gpuready
