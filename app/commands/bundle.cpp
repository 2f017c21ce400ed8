#include "app/commands/command_list.h"
#include "app/parser/answer_flags.h"
#include "app/reports.h"
#include "app/result_text.h"
#include "core/base/files/files.h"
#include "core/install/run/homes.h"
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
    bool upgrade = false;

    void declare(Flags flags) override {
        flags.addText("DIR", "", path, msg("The bundle's folder")).required();
        addMachinesFlag(flags, machineFiles);
        addCardsFlag(flags, cards);
        flags.addSwitch("--upgrade", upgrade,
                        msg("Takes the newest versions, and not those that the bundle has"));
        flags.addText("--program", "FILE", program, msg("The gpuready.exe to put into it"));
        addYesFlag(flags, yes);
        answerFlags.declare(flags);
        addOverwriteFlag(flags, overwrite);
    }
};

struct BundleRemoveArguments : Arguments {
    QString path;
    QString name;

    void declare(Flags flags) override {
        flags.addText("DIR", "", path, msg("The bundle's folder")).required();
        flags.addText("NAME", "", name, msg("The environment to remove from it")).required();
    }
};

struct BundleVerifyArguments : Arguments {
    QString path;

    void declare(Flags flags) override {
        flags.addText("DIR", "", path, msg("The bundle's folder")).required();
    }
};

QString changeText(const BundleChange& change) {
    if (change.from.isEmpty()) {
        return "+ " + change.name + ' ' + change.to;
    }
    return change.to.isEmpty() ? "- " + change.name + ' ' + change.from
                               : "  " + change.name + ' ' + change.from + " -> " + change.to;
}

Report bundledReport(const BundleMade& made) {
    Json machines = Json::array();
    QString text;
    for (const auto& [name, build] : made.buildOfTarget) {
        machines.push_back({{"name", name},
                            {"version", build.version},
                            {"build", build.build},
                            {"python", build.python},
                            {"exception", build.isException}});
        const Message row = build.isException
                                ? msg("%1: %2. The release for the other cards does not fit it.")
                                : Message{"%1: %2", {}};
        text += translated(row.with(name, build.text())) + '\n';
    }
    Json changes = Json::array();
    for (const BundleChange& change : made.changes) {
        changes.push_back({{"name", change.name},
                           {"from", textOrNull(change.from)},
                           {"to", textOrNull(change.to)}});
        text += changeText(change) + '\n';
    }
    if (!made.isAddition && made.changes.empty()) {
        text += translated(msg("No version has changed.")) + '\n';
    }
    return {{{"status", "ok"},
             {"changed", made.changed},
             {"added", made.isAddition},
             {"changes", changes},
             {"machines", machines},
             {"warnings", translated(made.warnings)}},
            text + sentencesText("! ", made.warnings)};
}

QString holdsText(const QStringList& environments) {
    return translated(msg("Its environments are: %1.").with(environments.join(", "))) + '\n';
}

Result<> runBundleCreate(const BundleCreateArguments& arguments, Terminal& terminal) {
    TRY(terminal.startLog("bundle"));
    const std::vector<Answers> list = TRY(arguments.answerFlags.environments());
    const Supervision supervision = terminal.supervision();
    const Workspace workspace =
        TRY(openWorkspace(arguments.answerFlags.catalogFile, {}, supervision.stop));
    const QString folder = absolutePath(arguments.path);
    std::vector<BundleTarget> targets =
        TRY(targetsNamed(arguments.cards, arguments.machineFiles, workspace.catalog));
    if (targets.empty()) {
        targets.push_back({translated(msg("this PC")), workspace.machine});
    }

    std::vector<Report> reports;
    std::optional<BundleMade> last;
    for (const Answers& answers : list) {
        const auto made = createBundle(folder, targets,
                                       {arguments.program, arguments.overwrite, arguments.upgrade},
                                       workspace, answers, supervision);
        reports.push_back(Report::of(made.map(bundledReport)));
        if (made) {
            last = *made;
        }
    }
    // Only the last one knows what the bundle ends up with.
    Report* lastShown = nullptr;
    for (Report& report : reports) {
        if (!report.failure) {
            report.json.update({{"bundle", nativePath(folder)},
                                {"files", last->files},
                                {"bytes", last->bytes},
                                {"manifest_sha256", last->manifestSha256},
                                {"holds", last->environments}});
            lastShown = &report;
        }
    }
    if (lastShown != nullptr) {
        lastShown->text += translated(msg("%1 has %2 files, %3. Its manifest's SHA-256 is %4")
                                          .with(nativePath(folder), last->files,
                                                sizeText(last->bytes), last->manifestSha256)) +
                           '\n' + holdsText(last->environments);
    }
    return showReports(list, reports, terminal);
}

Result<> runBundleRemove(const BundleRemoveArguments& arguments, Terminal& terminal) {
    TRY(terminal.startLog("bundle"));
    const QStringList left =
        TRY(removeFromBundle(absolutePath(arguments.path), arguments.name, locateHome()));
    terminal.result(
        {{"status", "ok"}, {"holds", left}},
        translated(msg("\"%1\" has been removed from the bundle.").with(arguments.name)) + '\n' +
            holdsText(left));
    return {};
}

Result<> runBundleVerify(const BundleVerifyArguments& arguments, Terminal& terminal) {
    const qint64 files =
        TRY(verifyBundle(absolutePath(arguments.path), terminal.supervision().stop));
    terminal.result({{"status", "ok"}, {"files", files}},
                    translated(msg("All %1 files are intact.").with(files)) + '\n');
    return {};
}

} // namespace

Subcommand bundleCreateSubcommand() {
    return makeSubcommand("create", msg("Makes a bundle, or adds to, repairs or updates one"),
                          runBundleCreate);
}

Subcommand bundleRemoveSubcommand() {
    return makeSubcommand("remove", msg("Removes one environment from a bundle"), runBundleRemove);
}

Subcommand bundleVerifySubcommand() {
    return makeSubcommand("verify", msg("Checks every file of a bundle"), runBundleVerify);
}

} // namespace gpuready
