#include "app/commands/commands.h"
#include "core/install/prepare/prepare.h"

namespace gpuready {

QString planText(const Plan& plan) {
    QString text = translated(plan.headline()) + "\n\n";
    for (const Step& step : plan.steps) {
        const QString lead = (step.isWork() ? "+ " : "  ") + stageName(step.stage).leftJustified(8);
        text += paragraph(lead, translated(step.titleWithRights()));
        text += paragraph(QString(lead.size() + 2, ' '), translated(step.reason));
    }
    if (!plan.licenses.isEmpty()) {
        text += '\n' + translated(msg("Going ahead accepts NVIDIA's licences:")) + "\n  " +
                QUrl::toStringList(plan.licenses).join("\n  ") + '\n';
    }
    text += plan.warnings.empty() ? "" : "\n";
    for (const Message& warning : plan.warnings) {
        text += paragraph("! ", translated(warning));
    }
    if (plan.offer) {
        text += paragraph("! ", offerText(*plan.offer));
    }
    return text;
}

Result<> runPlan(const CommandLine& line, Terminal& terminal) {
    const std::stop_token stop = terminal.supervision().stop;
    const Answers answers = TRY(line.answers());
    const Workspace workspace =
        TRY(openWorkspace(line.catalogFile, line.machineFiles.value(0), stop));
    const Plan plan = TRY(prepare(workspace, answers, stop)).plan;
    terminal.result(planJson(plan), planText(plan));
    return {};
}

} // namespace gpuready
