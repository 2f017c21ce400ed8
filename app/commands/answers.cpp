#include "app/commands/commands.h"
#include "core/base/files/files.h"
#include "core/base/files/output_file.h"
#include "core/base/json/json_reader.h"
#include "core/install/prepare/prepare.h"

#include <QDir>

namespace gpuready {

namespace {

std::optional<Error> flawOn(OsFamily os, Workspace workspace, const Answers& answers) {
    workspace.machine.os = os;
    const auto setup = prepare(workspace, answers, {});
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

bool isAnswerSchema(const QByteArray& start) {
    const Json schema = parseJson(start);
    return JsonReader(schema)["title"].text() == "GPU Ready answer file";
}

} // namespace

Result<> runAnswersInit(const CommandLine& line, Terminal& terminal) {
    const Catalog catalog = TRY(loadCatalog());
    const QString stack = TRY(makeRequest(TRY(line.answers()), catalog)).stack->id;
    const QString path = absolutePath(line.path.isEmpty() ? "answers.json" : line.path);
    const QString schema = QFileInfo(path).dir().filePath("answers.schema.json");
    if (path == schema) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("The schema is saved as %1.").with(nativePath(schema)),
                    msg("Choose another name."));
    }
    // An answer file is there to be edited, so one that exists is the user's.
    if (QFileInfo::exists(path) && !line.overwrite) {
        return fail(
            Failure::Input, error_code::fileExists,
            msg("%1 is there already.").with(nativePath(path)),
            msg("Move that file away or choose another name. To replace it, add --overwrite."));
    }
    TRY(requireReplaceable(schema, line.overwrite, isAnswerSchema));
    TRY(writeFile(schema, fileContents(":/schemas/answers.schema.json")));
    TRY(writeFile(path, fileContents(":/examples/answers/" + stack + ".json")));
    terminal.result(
        {{"status", "ok"}, {"output", nativePath(path)}, {"schema", nativePath(schema)}},
        translated(msg("Saved as %1").with(nativePath(path))) + '\n');
    return {};
}

Result<> runAnswersCheck(const CommandLine& line, Terminal& terminal) {
    Answers answers = TRY(line.answers());
    answers.bundle.clear(); // It may be out of reach from here.
    Catalog catalog = TRY(loadCatalog(line.catalogFile));
    Workspace workspace{locateHome(), std::move(catalog), {}, false};
    QStringList warnings;
    if (line.machineFiles.isEmpty()) {
        // With no PC to plan for, only what is wrong with the file itself counts.
        answers.interpreter.clear();
        if (const auto flaw = flawOn(OsFamily::Windows, workspace, answers)) {
            if (flawOn(OsFamily::Linux, workspace, answers)) {
                return Failed(*flaw);
            }
            warnings.append(
                translated(msg("It works only on Linux. On Windows: %1")
                               .with(translated({flaw->message, flaw->hint}).join(' '))));
        }
    }
    Json plans = Json::array();
    QString text = warnings.isEmpty() ? QString() : paragraph("! ", warnings.first());
    for (const QString& profile : line.machineFiles) {
        workspace.machine = TRY(readProfile(profile));
        const Setup setup = TRY(prepare(workspace, answers, {}));
        TRY(requireCardUsed(setup));
        TRY(requireLicensesAccepted(setup));
        plans.push_back(planJson(setup.plan));
        text += nativePath(profile) + ": " + translated(setup.plan.headline()) + '\n';
    }
    terminal.result(
        {{"status", "ok"},
         {"answers_sha256", answers.fileSha256},
         {"plans", plans},
         {"warnings", warnings}},
        text +
            translated(
                msg("The answer file is sound. Its SHA-256 is %1").with(answers.fileSha256)) +
            '\n');
    return {};
}

} // namespace gpuready
