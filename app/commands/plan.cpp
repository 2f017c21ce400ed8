#include "app/commands/command_list.h"
#include "app/parser/answer_flags.h"
#include "app/reports.h"
#include "app/result_text.h"
#include "core/base/text/columns.h"
#include "core/install/prepare/prepare.h"
#include "core/install/run/resolved_plan.h"
#include "core/install/run/workspace.h"

namespace gpuready {
namespace {

struct PlanArguments : Arguments {
    QStringList machineFiles;
    bool resolve = false;
    AnswerFlags answerFlags;

    void declare(Flags flags) override {
        flags
            .addTexts("--machine", "FILE", machineFiles,
                      msg("Plans for the PC that this profile describes"))
            .onlyOnce();
        flags.addSwitch("--resolve", resolve,
                        msg("Also asks the package index, and shows the packages that an install "
                            "would choose"));
        answerFlags.declare(flags);
    }
};

QString packagesText(const Plan& plan) {
    QStringList names;
    for (const ChosenPackage& package : packagesOf(plan)) {
        const QString form = package.form == "wheel" ? QString() : " (" + package.form + ')';
        names.append(package.name + (package.version.isEmpty() ? "" : "==") + package.version +
                     form);
    }
    return '\n' +
           paragraph(
               {}, translated(msg("The %1 packages are: %2").with(names.size(), names.join(", "))));
}

Result<Report> resolvedPlanReport(const Workspace& target, const Answers& answers,
                                  Terminal& terminal) {
    const Supervision supervision = terminal.supervision();
    Workspace here = target;
    if (!target.isThisPc) {
        here = TRY(openWorkspace(target.catalog.overlayFile, {}, supervision.stop));
    }
    const Plan plan = TRY(planByResolving(target, here, answers, supervision));
    return Report{resolvedPlanJson(plan), planText(plan) + packagesText(plan)};
}

Result<> runPlan(const PlanArguments& arguments, Terminal& terminal) {
    const std::stop_token stop = terminal.supervision().stop;
    const std::vector<Answers> list = TRY(arguments.answerFlags.environments());
    const Workspace workspace = TRY(
        openWorkspace(arguments.answerFlags.catalogFile, arguments.machineFiles.value(0), stop));
    if (arguments.resolve) {
        TRY(terminal.startLog("plan"));
    }
    const auto planFor = [&](const Answers& answers) -> Result<Report> {
        if (arguments.resolve) {
            return resolvedPlanReport(workspace, answers, terminal);
        }
        const Plan plan = TRY(prepare(workspace, answers, stop)).plan;
        return Report{planJson(plan), planText(plan)};
    };
    return reportOnEach(list, planFor, terminal);
}

} // namespace

Subcommand planSubcommand() {
    return makeSubcommand("plan", msg("Shows what would be done, and why; needs no network"),
                          runPlan);
}

} // namespace gpuready
