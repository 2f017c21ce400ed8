#include "core/toolbox/measure/example.h"
#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/install/run/outcome.h"
#include "core/install/run/workspace.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

struct ExampleArguments : Arguments {
    QString environment;
    QString output;
    bool overwrite = false;
    QString catalogFile;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        addOutputFileFlag(flags, output);
        addOverwriteFlag(flags, overwrite);
        addCatalogFlag(flags, catalogFile);
    }
};

/// Each shell quotes in its own way, so only a name that needs no quotes goes into a command.
Message howToRunExample(const Example& example) {
    static const QRegularExpression plain(R"(\A\w[\w./-]*\z)");
    const QString name = QDir::current().relativeFilePath(example.path);
    return name.contains(plain) ? msg("Then run: python %1").with(nativePath(name))
                                : msg("Then run that file with python.");
}

Result<> runExample(const ExampleArguments& arguments, Terminal& terminal) {
    Catalog catalog = TRY(loadCatalog(arguments.catalogFile));
    const Workspace workspace{locateHome(), std::move(catalog), {}};
    const Example example =
        TRY(writeExample(workspace, arguments.environment, arguments.output, arguments.overwrite));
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

} // namespace

Subcommand exampleSubcommand() {
    return makeSubcommand("example", msg("Writes a short script that trains a small model"),
                          runExample);
}

} // namespace gpuready
