#include "core/base/files/files.h"
#include "core/toolbox/editors/editors.h"

namespace gpuready {

EditorSetUp pycharmSteps(const PythonEnvironment& environment) {
    const Message choose =
        environment.kind == PythonEnvironment::Kind::Conda
            ? msg("Choose \"Select existing\", the type Conda, and this environment: %1")
                  .with(nativePath(environment.folder))
            : msg("Choose \"Select existing\", the type Python, and this path: %1")
                  .with(nativePath(environment.interpreter));
    return {.sentences = {
                msg("Open your project in PyCharm, and click the interpreter's name at the bottom "
                    "right of the window."),
                msg("Choose \"Add New Interpreter\", then \"Add Local Interpreter\"."), choose,
                msg("Click OK. Do not let PyCharm make a new environment: it would not have your "
                    "packages.")}};
}

} // namespace gpuready
