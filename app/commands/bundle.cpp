#include "app/commands/command_list.h"
#include "app/parser/answer_flags.h"
#include "app/result_text.h"
#include "core/base/files/files.h"
#include "core/install/run/workspace.h"
#include "core/lab/bundle/bundle_folder.h"

#include <QFileInfo>

namespace gpuready {
namespace {

struct BundleCreateArguments : Arguments {
    QString path;
    QStringList machineFiles;
    QStringList cards;
    QString program;
    bool yes = false; ///< Accepted, although nothing is asked.
    AnswerFlags answerFlags;
    bool overwrite = false;

    void declare(Flags flags) override {
        flags.addText("DIR", "", path, msg("The bundle's folder")).required();
        addMachinesFlag(flags, machineFiles);
        flags
            .addTexts("--cards", "NAMES", cards,
                      msg("Generations, such as pascal,ampere,blackwell,none"))
            .splitAtCommas()
            .oneValueAtATime();
        flags.addText("--program", "FILE", program, msg("The gpuready.exe to put into it"));
        addYesFlag(flags, yes);
        answerFlags.declare(flags);
        addOverwriteFlag(flags, overwrite);
    }
};

struct BundleVerifyArguments : Arguments {
    QString path;

    void declare(Flags flags) override {
        flags.addText("DIR", "", path, msg("The bundle's folder")).required();
    }
};

/// This PC, if none is named.
Result<std::vector<BundleTarget>> targetsNamedIn(const BundleCreateArguments& arguments,
                                                 const Workspace& workspace) {
    std::vector<BundleTarget> targets = TRY(targetsWithCards(arguments.cards, workspace.catalog));
    for (const QString& profile : arguments.machineFiles) {
        Machine machine = TRY(readProfile(profile));
        targets.push_back({QFileInfo(profile).fileName(), std::move(machine)});
    }
    if (targets.empty()) {
        targets.push_back({translated(msg("this PC")), workspace.machine});
    }
    return targets;
}

Result<> runBundleCreate(const BundleCreateArguments& arguments, Terminal& terminal) {
    TRY(terminal.startLog("bundle"));
    const Answers answers = TRY(arguments.answerFlags.answers());
    const Supervision supervision = terminal.supervision();
    const Workspace workspace =
        TRY(openWorkspace(arguments.answerFlags.catalogFile, {}, supervision.stop));
    const QString folder = absolutePath(arguments.path);
    const BundleMade made = TRY(createBundle(folder, TRY(targetsNamedIn(arguments, workspace)),
                                             {arguments.program, arguments.overwrite}, workspace,
                                             answers, supervision));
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
    text += sentencesText("! ", made.warnings);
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

Result<> runBundleVerify(const BundleVerifyArguments& arguments, Terminal& terminal) {
    const qint64 files =
        TRY(verifyBundle(absolutePath(arguments.path), terminal.supervision().stop));
    terminal.result({{"status", "ok"}, {"files", files}},
                    translated(msg("All %1 files are whole.").with(files)) + '\n');
    return {};
}

} // namespace

Subcommand bundleCreateSubcommand() {
    return makeSubcommand("create", msg("Makes a bundle, or continues or updates one"),
                          runBundleCreate);
}

Subcommand bundleVerifySubcommand() {
    return makeSubcommand("verify", msg("Checks every file of a bundle"), runBundleVerify);
}

} // namespace gpuready
