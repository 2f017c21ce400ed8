#include "core/install/run/outcome.h"

#include "core/base/files/files.h"
#include "core/platform/system.h"

namespace gpuready {

Message Outcome::headline() const {
    QStringList cards;
    for (const ProvenDevice& device : verification.devices) {
        if (device.isGpu) {
            cards.append(device.name);
        }
    }
    return cards.isEmpty()
               ? msg("%1 %2 computes correctly on the CPU. No GPU was used.")
                     .with(frameworkTitle, verification.frameworkVersion)
               : msg("%1 %2 computes correctly on the %3.")
                     .with(frameworkTitle, verification.frameworkVersion, cards.join(", "));
}

QString Outcome::activationCommand() const {
    const QString quoted = hostOs == OsFamily::Windows
                               ? '"' + nativePath(environment.folder) + '"'
                               : '\'' + QString(environment.folder).replace('\'', "'\\''") + '\'';
    if (environment.kind == PythonEnvironment::Kind::Conda) {
        return "conda activate " + quoted;
    }
    if (environment.kind == PythonEnvironment::Kind::Plain) {
        return '"' + nativePath(environment.interpreter) + '"';
    }
    if (hostOs == OsFamily::Windows) {
        // The batch file, since PowerShell's default policy refuses Activate.ps1.
        return '"' + nativePath(environment.folder + "/Scripts/activate.bat") + '"';
    }
    return "source " + quoted.chopped(1) + "/bin/activate'";
}

Json outcomeJson(const Outcome& outcome) {
    Json json{{"status", "ok"},
              {"environment", nativePath(outcome.environment.folder)},
              {"python", nativePath(outcome.environment.interpreter)},
              {"stack", outcome.stack}};
    json.update(Json(outcome.verification));
    json["changed"] = outcome.changed;
    json["warnings"] = translated(outcome.warnings);
    return json;
}

} // namespace gpuready
