#include "app/parser/wizard_arguments.h"

#include "app/parser/parser.h"
#include "app/parser/shared_flags.h"
#include "core/install/run/continuation.h"

namespace gpuready {

Result<WizardArguments> parseWizardArguments(const QStringList& arguments) {
    useLanguageIn(arguments);
    WizardArguments parsed;
    if (arguments.value(0) == "uninstalling") {
        parsed.isUninstalling = true;
        return parsed;
    }
    Parser parser("gpuready-wizard", msg("The GPU Ready wizard. These flags fill in its answers."));
    parser.addLanguageFlag();
    const Flags flags = parser.flags();
    flags.addSwitch("--repair", parsed.opensRepair, msg("Opens on the repair page"));
    addEnvironmentFlag(flags, parsed.environment);
    parsed.answerFlags.declare(flags);
    const Flags resume = flags.addCommand(resumeCommand, {}, {});
    resume.addText("HOME", "", parsed.homeToResume, {}).required();
    parsed.helpText = TRY(parser.parse(arguments));
    return parsed;
}

} // namespace gpuready
