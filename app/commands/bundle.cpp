#include "app/commands/commands.h"
#include "core/base/files/files.h"
#include "core/lab/bundle/bundle_folder.h"

#include <QFileInfo>

namespace gpuready {
namespace {

/// This PC, if none is named.
Result<std::vector<BundleTarget>> targetsNamedIn(const CommandLine& line,
                                                 const Workspace& workspace) {
    std::vector<BundleTarget> targets = TRY(targetsWithCards(line.cards, workspace.catalog));
    for (const QString& profile : line.machineFiles) {
        Machine machine = TRY(readProfile(profile));
        targets.push_back({QFileInfo(profile).fileName(), std::move(machine)});
    }
    if (targets.empty()) {
        targets.push_back({translated(msg("this PC")), workspace.machine});
    }
    return targets;
}

} // namespace

Result<> runBundleCreate(const CommandLine& line, Terminal& terminal) {
    TRY(terminal.startLog("bundle"));
    const Answers answers = TRY(line.answers());
    const Supervision supervision = terminal.supervision();
    const Workspace workspace = TRY(openWorkspace(line.catalogFile, {}, supervision.stop));
    const QString folder = absolutePath(line.path);
    const BundleMade made =
        TRY(createBundle(folder, TRY(targetsNamedIn(line, workspace)),
                         {line.program, line.overwrite}, workspace, answers, supervision));
    Json machines = Json::array();
    QString text;
    for (const auto& [name, build] : made.buildOfTarget) {
        machines.push_back({{"name", name},
                            {"version", build.version},
                            {"build", build.build},
                            {"python", build.python},
                            {"exception", build.isException}});
        const Message row = build.isException ? msg("%1: %2. The others' release does not fit it.")
                                              : Message{"%1: %2", {}};
        text += translated(row.with(name, build.text())) + '\n';
    }
    for (const Message& warning : made.warnings) {
        text += paragraph("! ", translated(warning));
    }
    terminal.result({{"status", "ok"},
                     {"bundle", nativePath(folder)},
                     {"changed", made.changed},
                     {"machines", machines},
                     {"files", made.files},
                     {"bytes", made.bytes},
                     {"manifest_sha256", made.manifestSha256},
                     {"warnings", translated(made.warnings)}},
                    text +
                        translated(msg("%1 has %2 files, %3. Its manifest's SHA-256 is %4")
                                       .with(nativePath(folder), made.files, sizeText(made.bytes),
                                             made.manifestSha256)) +
                        '\n');
    return {};
}

Result<> runBundleVerify(const CommandLine& line, Terminal& terminal) {
    const qint64 files = TRY(verifyBundle(absolutePath(line.path), terminal.supervision().stop));
    terminal.result({{"status", "ok"}, {"files", files}},
                    translated(msg("All %1 files are whole.").with(files)) + '\n');
    return {};
}

} // namespace gpuready
