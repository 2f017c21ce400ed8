#include "core/repair/explain/explain.h"
#include "app/commands/commands.h"
#include "core/install/inspect/verify.h"
#include "core/repair/doctor/findings_text.h"
#include "core/repair/doctor/second_opinion.h"

namespace gpuready {
namespace {

Result<std::vector<Finding>> explainInEnvironment(const std::vector<Finding>& suspected,
                                                  const CommandLine& line,
                                                  const std::stop_token& stop) {
    const Workspace workspace = TRY(openWorkspace(line.catalogFile, {}, stop));
    const PythonEnvironment environment = TRY(findEnvironment(line.environment, workspace.home));
    return explainWithFacts(suspected, TRY(diagnose(environment, workspace, stop)),
                            workspace.machine);
}

} // namespace

Result<> runExplain(const CommandLine& line, Terminal& terminal) {
    const auto [suspected, verdict] = TRY(explainFile(line.errorFile)).explanation;
    const std::vector<Finding> findings =
        line.environment.isEmpty()
            ? explainAlone(suspected)
            : TRY(explainInEnvironment(suspected, line, terminal.supervision().stop));
    terminal.result({{"verdict", verdictName(verdict)}, {"findings", findingsJson(findings)}},
                    findings.empty() ? paragraph({}, translated(adviceWithoutFindings(verdict)))
                                     : findingsText(findings));
    return {};
}

} // namespace gpuready
