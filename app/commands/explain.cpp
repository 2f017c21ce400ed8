#include "core/repair/explain/explain.h"
#include "app/commands/command_list.h"
#include "core/install/inspect/installed_stack.h"
#include "core/install/run/workspace.h"
#include "core/repair/doctor/findings_text.h"
#include "core/repair/doctor/second_opinion.h"

namespace gpuready {
namespace {

struct ExplainArguments : Arguments {
    QString errorFile;
    QString environment;
    QString catalogFile;

    void declare(Flags flags) override {
        flags.addText("FILE", "", errorFile, msg("The error or log; - reads standard input"))
            .required();
        addEnvironmentFlag(flags, environment);
        addCatalogFlag(flags, catalogFile);
    }
};

Result<std::vector<Finding>> explainInEnvironment(const std::vector<Finding>& suspected,
                                                  const ExplainArguments& arguments,
                                                  const std::stop_token& stop) {
    const Workspace workspace = TRY(openWorkspace(arguments.catalogFile, {}, stop));
    const PythonEnvironment environment =
        TRY(findEnvironment(arguments.environment, workspace.home));
    return explainWithFacts(suspected, TRY(diagnose(environment, workspace, stop)),
                            workspace.machine);
}

Result<> runExplain(const ExplainArguments& arguments, Terminal& terminal) {
    const auto [suspected, verdict] = TRY(explainFile(arguments.errorFile)).explanation;
    const std::vector<Finding> findings =
        arguments.environment.isEmpty()
            ? explainAlone(suspected)
            : TRY(explainInEnvironment(suspected, arguments, terminal.supervision().stop));
    terminal.result({{"verdict", verdictName(verdict)}, {"findings", findingsJson(findings)}},
                    findings.empty() ? paragraph({}, translated(adviceWithoutFindings(verdict)))
                                     : findingsText(findings));
    return {};
}

} // namespace

Subcommand explainSubcommand() {
    return makeSubcommand("explain", msg("Names the causes of an error text"), runExplain);
}

} // namespace gpuready
