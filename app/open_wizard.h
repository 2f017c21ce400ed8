// Opens the wizard's window as its command line asks, for its main and for the tests' driver.
#pragma once

#include "app/parser/wizard_arguments.h"
#include "core/install/run/continuation.h"
#include "wizard_pages/wizard_window.h"
#include "wizard_pages/wizard_wording.h"

namespace gpuready {

/// Null if the run to continue is gone.
[[nodiscard]] inline Result<std::unique_ptr<WizardWindow>>
openWizard(const WizardArguments& arguments) {
    using Opening = WizardWindow::Opening;
    const auto open = [&](const Answers& answers, const QString& catalogFile, Opening opening) {
        followSystemTheme();
        useWizardWording();
        auto window =
            std::make_unique<WizardWindow>(answers, catalogFile, opening, arguments.environment);
        window->show();
        return window;
    };
    if (arguments.isUninstalling) {
        return open({}, {}, Opening::Uninstall);
    }
    if (arguments.homeToResume.isEmpty()) {
        const Answers answers = TRY(arguments.answerFlags.answers());
        return open(answers, arguments.answerFlags.catalogFile,
                    arguments.opensRepair ? Opening::Repair : Opening::Welcome);
    }
    const auto continuation = TRY(takeContinuation(arguments.homeToResume));
    if (!continuation) {
        return nullptr;
    }
    // The wizard installs one environment at a time. Its first page then offers to continue any
    // other.
    const WantedEnvironment& first = continuation->environments.front();
    return open(first.answers, first.catalogFile, Opening::Resume);
}

} // namespace gpuready
