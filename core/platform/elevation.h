// Administrator rights, and the signatures of programs that are run with them.
#pragma once

#include "core/base/error.h"

#include <functional>

namespace gpuready {

[[nodiscard]] inline Failed windowsOnly() {
    return fail(Failure::Input, error_code::windowsOnly,
                msg("On Linux, GPU Ready changes nothing that needs administrator rights."),
                msg("Make system changes with your distribution's package manager."));
}

/// This process has administrator rights now.
[[nodiscard]] bool isElevated();
/// This account is an administrator's, so it can get those rights without another's password.
[[nodiscard]] bool canElevate();

struct ElevatedProcess {
    std::function<bool()> isRunning;
    /// Whether this process is the one at the other end of our named pipe.
    std::function<bool(qintptr pipe)> isClientOf;
};

/// Shows Windows' permission prompt. `arguments` are our own words and need no quoting.
/// A refusal has the code `elevationDeclined`.
[[nodiscard]] Result<ElevatedProcess> startElevated(const QString& program,
                                                    const QStringList& arguments);

struct Signer {
    QString commonName;
    QString organisation;
};

/// Who made a program's valid, trusted Authenticode signature.
[[nodiscard]] Result<Signer> trustedSignerOf(const QString& program);

} // namespace gpuready
