#include "core/install/prepare/as_set_up.h"

#include "core/install/prepare/open_project.h"
#include "core/install/prepare/users_pins.h"
#include "core/python/environment/model_places.h"

namespace gpuready {

Answers answersAsSetUp(const Inspection& inspection, Answers answers, const Catalog& catalog) {
    const Receipt& receipt = *inspection.receipt;
    const Answers earlier = answersInReceiptOf(inspection.environment);
    std::tie(answers.stack, answers.stackVersion, answers.nearestVersion, answers.cuda,
             answers.cudaScope, answers.environment) =
        std::tie(earlier.stack, earlier.stackVersion, earlier.nearestVersion, earlier.cuda,
                 earlier.cudaScope, earlier.environment);
    answers.dir = inspection.environment.folder;
    answers.modelMirror = modelMirrorOf(inspection.environment);
    if (receipt.cpuWasAskedFor) {
        answers.accelerator = Answers::Accelerator::Cpu;
    }
    if (!answers.bundle.isEmpty()) {
        answers.packages = earlier.packages;
        return answers;
    }
    if (answers.stack.isEmpty()) {
        answers.stack = receipt.main().stack;
    }
    std::tie(answers.dating, answers.asOf, answers.projectIndex) =
        std::tie(earlier.dating, earlier.asOf, earlier.projectIndex);
    // Only the project itself has its date, its constraints and its addresses' passwords.
    QStringList projectsLines;
    if (!receipt.projectLines.isEmpty() && answers.projectPath().isEmpty()) {
        if (const auto lines = linesOfProject(receipt.project, catalog);
            lines || isProjectArchive(receipt.project)) {
            answers.project = receipt.project;
            projectsLines = receipt.projectLines + lines.value_or(QStringList());
        }
    }
    std::vector<Requirement> lines = inspection.pins;
    std::ranges::copy_if(earlier.packages, std::back_inserter(lines),
                         [](const Requirement& it) { return !it.address.isEmpty(); });
    std::ranges::copy_if(lines, std::back_inserter(answers.packages), [&](const Requirement& it) {
        return !projectsLines.contains(it.shownText());
    });
    return answers;
}

} // namespace gpuready
