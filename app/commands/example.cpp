#include "core/toolbox/measure/example.h"

#include "app/commands/measure_commands.h"
#include "core/base/files/files.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

/// Each shell quotes in its own way, so only a name that needs no quotes goes into a command.
Message howToRunExample(const Example& example) {
    static const QRegularExpression plain(R"(\A\w[\w./-]*\z)");
    const QString name = QDir::current().relativeFilePath(example.path);
    return name.contains(plain) ? msg("Then run: python %1").with(nativePath(name))
                                : msg("Then run that file with python.");
}

} // namespace

Result<> runExample(const CommandLine& line, Terminal& terminal) {
    Catalog catalog = TRY(loadCatalog(line.catalogFile));
    const Workspace workspace{locateHome(), std::move(catalog), {}};
    const Example example =
        TRY(writeExample(workspace, line.environment, line.output, line.overwrite));
    const std::vector steps{
        msg("Saved as %1").with(nativePath(example.path)),
        msg("To open the environment: %1").with(Outcome{example.environment}.activationCommand()),
        howToRunExample(example)};
    terminal.result({{"status", "ok"},
                     {"output", nativePath(example.path)},
                     {"stack", example.stack},
                     {"python", nativePath(example.environment.interpreter)},
                     {"changed", example.changed}},
                    translated(steps).join('\n') + '\n');
    return {};
}

} // namespace gpuready
