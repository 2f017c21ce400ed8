// The variables and the temporary folder that Python, pip and uv are run with.
#pragma once

#include "core/base/error.h"
#include "core/python/environment/environment.h"

#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace gpuready {

/// This process's variables without those that steer Python, pip, uv or conda, so that no
/// inherited setting can swap in another build or another interpreter.
[[nodiscard]] QProcessEnvironment cleanChildEnvironment();

/// `variables`, as they are once `environment` has been activated.
[[nodiscard]] QProcessEnvironment activated(QProcessEnvironment variables,
                                            const PythonEnvironment& environment);

/// With this program's folder last on PATH, so that the commands in its hints can be typed.
[[nodiscard]] QProcessEnvironment withOwnCommand(QProcessEnvironment variables);

/// For Scratch and for child processes from now on. Empty for the system's own.
void useTemporaryFolder(const QString& folder);

/// A temporary working folder for one child process.
class Scratch {
public:
    [[nodiscard]] static Result<Scratch> make();

    [[nodiscard]] QString folder() const { return folder_.path(); }
    [[nodiscard]] QString pathOf(const QString& name) const { return folder_.filePath(name); }
    /// Gives the new file's path.
    [[nodiscard]] Result<QString> write(const QString& name, const QByteArray& contents) const;

private:
    explicit Scratch(const QString& parent) : folder_(parent + "/gpuready") {}
    QTemporaryDir folder_;
};

} // namespace gpuready
