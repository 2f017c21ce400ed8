#include "app/commands/command_list.h"
#include "app/parser/answer_flags.h"
#include "app/reports.h"
#include "app/result_text.h"
#include "core/base/files/files.h"
#include "core/base/files/output_file.h"
#include "core/base/json/json_reader.h"
#include "core/install/prepare/prepare.h"
#include "core/install/prepare/refusals.h"
#include "core/install/run/workspace.h"
#include "core/lab/bundle/bundle_targets.h"
#include "core/model/answers/answer_file.h"

#include <QDir>

namespace gpuready {
namespace {

struct AnswersInitArguments : Arguments {
    QString path;
    AnswerFlags answerFlags;
    bool overwrite = false;

    void declare(Flags flags) override {
        flags.addText("FILE", "", path, msg("Where to put it"));
        answerFlags.declareStack(flags, "NAME");
        addOverwriteFlag(flags, overwrite);
    }
};

struct AnswersCheckArguments : Arguments {
    QString path;
    QString catalogFile;
    QStringList machineFiles;
    QStringList cards;

    void declare(Flags flags) override {
        flags.addText("FILE", "", path, msg("The answer file")).required();
        addCatalogFlag(flags, catalogFile);
        addMachinesFlag(flags, machineFiles);
        addCardsFlag(flags, cards);
    }
};

Result<Setup> prepareOn(OsFamily os, Workspace workspace, const Answers& answers) {
    workspace.machine.os = os;
    return prepare(workspace, answers, {});
}

std::optional<Error> flawIn(const Result<Setup>& setup) {
    if (setup) {
        return std::nullopt;
    }
    const QStringList doesNotExist{error_code::noSuchBuild, error_code::noSuchPython,
                                   error_code::noSuchRelease};
    if (setup.error().kind == Failure::Input || doesNotExist.contains(setup.error().code)) {
        return setup.error();
    }
    return std::nullopt;
}

/// Adds what that plan would leave out.
void noteLeftOut(std::vector<LeftOut>& all, const Plan& plan) {
    for (const LeftOut& each : plan.leftOut) {
        if (std::ranges::count(all, each) == 0) {
            all.push_back(each);
        }
    }
}

bool isAnswerSchema(const QByteArray& start) {
    const Json schema = parseJson(start);
    return JsonReader(schema)["title"].text() == "GPU Ready answer file";
}

/// PyTorch's serves for a stack that has nothing of its own to say.
QByteArray exampleFor(const Stack& stack) {
    if (const QByteArray own = fileContents(":/examples/answers/" + stack.id + ".json");
        !own.isEmpty()) {
        return own;
    }
    return fileContents(":/examples/answers/pytorch.json")
        .replace(R"(, as in "pytorch==2.14",)", R"( after "==")")
        .replace("PyTorch", stack.title.toUtf8())
        .replace("pytorch", stack.id.toUtf8());
}

Result<> runAnswersInit(const AnswersInitArguments& arguments, Terminal& terminal) {
    const Catalog catalog = TRY(loadCatalog());
    const Stack* stack = TRY(mainFrameworkOf(TRY(arguments.answerFlags.answers()), catalog)).stack;
    const QString path = absolutePath(arguments.path.isEmpty() ? "answers.json" : arguments.path);
    const QString schema = QFileInfo(path).dir().filePath("answers.schema.json");
    if (path == schema) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("The schema is saved as %1.").with(nativePath(schema)),
                    msg("Choose another name."));
    }
    // An answer file is there to be edited, so one that exists is the user's.
    if (QFileInfo::exists(path) && !arguments.overwrite) {
        return fail(
            Failure::Input, error_code::fileExists,
            msg("%1 already exists.").with(nativePath(path)),
            msg("Move that file away or choose another name. To replace it, add --overwrite."));
    }
    TRY(requireReplaceable(schema, arguments.overwrite, isAnswerSchema));
    TRY(writeFile(schema, fileContents(":/schemas/answers.schema.json")));
    TRY(writeFile(path, exampleFor(*stack)));
    terminal.result(
        {{"status", "ok"}, {"output", nativePath(path)}, {"schema", nativePath(schema)}},
        translated(msg("Saved as %1").with(nativePath(path))) + '\n');
    return {};
}

Result<Setup> silentSetupFor(const Workspace& workspace, const Answers& answers) {
    Setup setup = TRY(prepare(workspace, answers, {}));
    TRY(requireCardUsed(setup));
    TRY(requireLicensesAccepted(setup));
    return setup;
}

Result<Report> soundnessReport(Answers answers, Workspace workspace,
                               const std::vector<BundleTarget>& targets) {
    answers.bundle.clear(); // The bundle may be out of reach from this PC.
    QStringList warnings;
    std::vector<LeftOut> leftOut;
    if (targets.empty()) {
        // With no PC to plan for, only what is wrong with the file itself counts.
        answers.interpreter.clear();
        auto setup = prepareOn(OsFamily::Windows, workspace, answers);
        if (const auto flaw = flawIn(setup)) {
            setup = prepareOn(OsFamily::Linux, workspace, answers);
            if (flawIn(setup)) {
                return Failed(*flaw);
            }
            warnings.append(
                translated(msg("It works only on Linux. On Windows: %1")
                               .with(translated({flaw->message, flaw->hint}).join(' '))));
        }
        if (setup) {
            noteLeftOut(leftOut, setup->plan);
        }
    }
    Json plans = Json::array();
    QString text;
    for (const QString& warning : warnings) {
        text += paragraph("! ", warning);
    }
    for (const BundleTarget& target : targets) {
        workspace.machine = target.machine;
        const Setup setup = TRY(silentSetupFor(workspace, answers).map_error([&](Error error) {
            error.details.push_back(msg("This applies to: %1").with(target.name));
            return error;
        }));
        noteLeftOut(leftOut, setup.plan);
        plans.push_back(planJson(setup.plan));
        text += target.name + ": " + translated(setup.plan.headline()) + '\n';
    }
    text += sentencesText("! ", whyLeftOut(leftOut));
    return Report{
        {{"status", "ok"},
         {"answers_sha256", answers.fileSha256},
         {"plans", plans},
         {"left_out", leftOutJson(leftOut)},
         {"warnings", warnings}},
        text +
            translated(
                msg("The answer file is valid. Its SHA-256 is %1").with(answers.fileSha256)) +
            '\n'};
}

Result<> runAnswersCheck(const AnswersCheckArguments& arguments, Terminal& terminal) {
    const std::vector<Answers> list = TRY(readAnswerList(arguments.path));
    Catalog catalog = TRY(loadCatalog(arguments.catalogFile));
    const std::vector<BundleTarget> targets =
        TRY(targetsNamed(arguments.cards, arguments.machineFiles, catalog));
    const Workspace workspace{locateHome(), std::move(catalog), {}, false};
    return reportOnEach(
        list, [&](const Answers& it) { return soundnessReport(it, workspace, targets); }, terminal);
}

} // namespace

Subcommand answersInitSubcommand() {
    return makeSubcommand("init", msg("Writes an answer file with comments, and its schema"),
                          runAnswersInit);
}

Subcommand answersCheckSubcommand() {
    return makeSubcommand("check", msg("Checks an answer file for errors, and changes nothing"),
                          runAnswersCheck);
}

} // namespace gpuready
