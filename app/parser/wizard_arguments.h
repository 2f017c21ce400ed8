// The wizard's command line: the answer flags of `install`, and the page to open on.
#pragma once

#include "app/parser/answer_flags.h"

namespace gpuready {

struct WizardArguments {
    QString helpText; ///< Set when the help is all that was asked for.
    bool opensRepair = false;
    bool isUninstalling = false; ///< Set when the uninstaller starts the wizard.
    QString environment;
    AnswerFlags answerFlags;
    QString homeToResume; ///< Set when Windows starts the wizard after a restart.
};

/// `arguments` is without the program's name.
[[nodiscard]] Result<WizardArguments> parseWizardArguments(const QStringList& arguments);

} // namespace gpuready
