#include "core/toolbox/measure/first_training.h"

#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/platform/process.h"
#include "core/python/environment/child_process.h"
#include "core/toolbox/environments/work_folder.h"
#include "core/toolbox/measure/example.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

/// A loss that has become "nan" is one too.
QList<double> lossesIn(const QByteArray& lines) {
    static const QRegularExpression line(R"(epoch \d+: loss (\S+))");
    QList<double> losses;
    for (const auto& match : line.globalMatch(QString::fromUtf8(lines))) {
        bool isNumber = false;
        const double loss = match.captured(1).toDouble(&isNumber);
        if (isNumber) {
            losses.append(loss);
        }
    }
    return losses;
}

} // namespace

Result<Training> trainFirstModel(const PythonEnvironment& environment, const Workspace& workspace,
                                 const std::function<void(const Training&)>& follow,
                                 const std::stop_token& stop) {
    constexpr qsizetype keptOfOutput = 20'000;
    const QString folder = ownWorkFolder(environment);
    Training training{TRY(requireExampleIn(folder, workspace, addressOf(environment)))};
    follow(training);

    Command command{environment.interpreter,
                    {nativePath(training.script)},
                    std::chrono::days(1),
                    activated(QProcessEnvironment::systemEnvironment(), environment),
                    folder};
    command.environment.insert("PYTHONUNBUFFERED", "1");
    command.environment.insert("PYTHONIOENCODING", "utf-8");
    QByteArray end;
    QByteArray unread;
    command.follow = [&](const QByteArray& more) {
        end = QByteArray(end + more).right(keptOfOutput);
        unread += more;
        const qsizetype whole = unread.lastIndexOf('\n') + 1;
        const QList<double> losses = lossesIn(unread.left(whole));
        unread = unread.mid(whole).right(keptOfOutput);
        if (!losses.isEmpty()) {
            training.losses += losses;
            follow(training);
        }
    };
    ProcessOutcome outcome = TRY(runProcess(command, stop));
    if (!outcome.succeeded()) {
        outcome.errors += QString::fromUtf8(end).remove('\r');
        return fail(Failure::Verification, error_code::jobFailed,
                    msg("The training script %1 failed.").with(nativePath(training.script)),
                    msg("If you have changed it, rename it to get a new one. Otherwise repair the "
                        "environment."),
                    outcome.explanation());
    }
    return training;
}

} // namespace gpuready
