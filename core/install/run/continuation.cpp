#include "core/install/run/continuation.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/base/text/language.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/answer_file.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/folders.h"
#include "core/platform/private_file.h"
#include "core/platform/restart.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

constexpr int continuationFormat = 1;
constexpr int mostTries = 3;

QString continuationPath(const Home& home) {
    return home.continuation() + "/continue.json";
}

/// "answers.json" for the first environment, then "answers-2.json".
QString fileOfEnvironment(const Home& home, std::size_t index, const char* stem,
                          const char* ending) {
    const QString number = index == 0 ? QString() : '-' + QString::number(index + 1);
    return home.continuation() + '/' + stem + number + ending;
}

Json readContinuation(const Home& home) {
    Json state = parseJson(fileContents(continuationPath(home)));
    return JsonReader(state)["format"].number() == continuationFormat ? state : Json::object();
}

/// The first environment's keys lie in the state itself.
std::vector<Json*> entriesIn(Json& state) {
    std::vector<Json*> entries{&state};
    if (state.contains("other_environments") && state["other_environments"].is_array()) {
        for (Json& other : state["other_environments"]) {
            entries.push_back(&other);
        }
    }
    return entries;
}

bool isFinished(const Json* entry) {
    return JsonReader(*entry)["finished"].flag();
}

/// Null if the state has no such environment.
Json* entryFor(Json& state, const QString& environment) {
    for (Json* entry : entriesIn(state)) {
        if (JsonReader(*entry)["environment"].text() == nativePath(environment)) {
            return entry;
        }
    }
    return nullptr;
}

/// Gives the environment's entry.
Result<Json> saveAnswers(const Setup& setup, std::size_t index) {
    Answers answers = setup.answers();
    if (answers.bundleIsOptional && !setup.bundled) {
        answers.bundle.clear();
    }
    // If the card is gone after the restart, that is a failure and no reason to use the CPU.
    if (std::ranges::all_of(setup.plan.components, &Component::usesCuda)) {
        answers.accelerator = Answers::Accelerator::Cuda;
    }
    // Without their passwords and tokens, the index and the bundle could not be read again.
    const Json saved = answersJson(answers);
    Json addresses = Json::object();
    for (const auto& [key, address] :
         {std::pair("index_url", answers.indexUrl), std::pair("bundle", answers.bundle)}) {
        if (member<QString>(saved, key) != address) {
            addresses[key] = address;
        }
    }
    QStringList lines;
    std::ranges::transform(answers.packages, std::back_inserter(lines), &Requirement::text);
    if (member<QStringList>(saved, "packages") != lines) {
        addresses["packages"] = lines;
    }
    TRY(writePrivateFile(fileOfEnvironment(setup.home, index, "addresses", ".private"),
                         jsonLine(addresses)));
    TRY(writeFile(fileOfEnvironment(setup.home, index, "answers", ".json"), jsonDocument(saved)));
    return Json{{"environment", nativePath(setup.plan.environment)},
                {"answers_sha256", textOrNull(answers.fileSha256)},
                {"fingerprint", textOrNull(answers.fingerprint)},
                {"answers_file", textOrNull(nativePath(answers.file))},
                {"list_length", answers.listLength},
                {"catalog", textOrNull(setup.catalog.overlayFile)},
                {"finished", false}};
}

/// In place of the environment's earlier one, or else last.
Result<> putEntry(Json& state, const Setup& setup) {
    Json* entry = state.empty() ? &state : entryFor(state, setup.plan.environment);
    if (entry == nullptr) {
        Json& others = state["other_environments"];
        others.push_back(Json::object());
        entry = &others.back();
    }
    const std::vector<Json*> entries = entriesIn(state);
    entry->update(TRY(saveAnswers(
        setup, static_cast<std::size_t>(std::ranges::find(entries, entry) - entries.begin()))));
    return {};
}

Result<Answers> savedAnswers(const Home& home, std::size_t index, const JsonReader& entry) {
    Answers answers = TRY(readAnswerFile(fileOfEnvironment(home, index, "answers", ".json")));
    const Json addresses =
        parseJson(fileContents(fileOfEnvironment(home, index, "addresses", ".private")));
    answers.indexUrl = JsonReader(addresses)["index_url"].text(answers.indexUrl);
    answers.bundle = JsonReader(addresses)["bundle"].text(answers.bundle);
    if (const Json lines = member<Json>(addresses, "packages"); !lines.is_null()) {
        TRY(overrideAnswer(answers, "packages", lines));
    }
    answers.fileSha256 = entry["answers_sha256"].text();
    answers.fingerprint = entry["fingerprint"].text();
    answers.file = QDir::fromNativeSeparators(entry["answers_file"].text());
    answers.listLength = entry["list_length"].number().value_or(0);
    // A stick or a share may be gone, and the cache may well have its files.
    answers.from.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    // So may the project. Its lines are among the packages.
    if (!QFileInfo::exists(localPath(answers.projectPath()).value_or(QString()))) {
        answers.project.clear();
        answers.requirementsFile.clear();
    }
    return answers;
}

/// A program that starts with administrator rights must lie where only administrators can write.
QString programFolder(const Home& home, bool silent) {
    return silent ? machineStateFolder() + "/continue" : home.continuation();
}

/// One that was installed, unlike one on a stick or a share, will be there after the restart.
bool staysInPlace(const QFileInfo& program, bool silent) {
    const bool isFromSetup = QFileInfo::exists(program.path() + "/uninstall.exe") &&
                             onSameDrive(program.path(), QDir::homePath());
    return isSystemWideProgram(program.filePath()) || (!silent && isFromSetup);
}

/// A copy that is running now cannot be removed, and goes with the next run.
void removeContinuation(const Home& home) {
    cancelRunAfterRestart();
    QDir(home.continuation()).removeRecursively();
    if (!machineStateFolder().isEmpty()) {
        QDir(programFolder(home, true)).removeRecursively();
    }
}

} // namespace

Result<> arrangeToContinue(const std::vector<Setup>& setups, bool silent) {
    const Home& home = setups.front().home;
    Json state = readContinuation(home);
    if (JsonReader(state)["silent"].flag() != silent) {
        state = Json::object();
    }
    const bool hasWaitedBefore = std::ranges::any_of(
        setups, [&](const Setup& it) { return entryFor(state, it.plan.environment) != nullptr; });
    const qint64 tries = hasWaitedBefore ? JsonReader(state)["tries"].number().value_or(0) : 0;
    if (tries >= mostTries) {
        return fail(Failure::Step, error_code::tooManyRestarts,
                    msg("GPU Ready has continued by itself three times, and will not again."),
                    msg("Run this again after the restart."));
    }
    const QFileInfo original(QCoreApplication::applicationFilePath());
    // An unsigned program that copies itself and registers the copy is what scanners look for.
    const QString program = staysInPlace(original, silent)
                                ? original.filePath()
                                : programFolder(home, silent) + '/' + original.fileName();
    if (QFileInfo(program) != original) {
        TRY(copyContents(original.filePath(), program));
    }
    for (const Setup& setup : setups) {
        TRY(putEntry(state, setup));
    }
    state.update({{"format", continuationFormat},
                  {"silent", silent},
                  {"language", currentLanguage()},
                  {"tries", tries}});
    TRY(writeFile(continuationPath(home), jsonDocument(state)));
    // The home keeps its forward slashes, since a last backslash would escape the quote.
    const QString arguments = QString(resumeCommand) + " \"" + home.root + '"';
    if (silent) {
        return runAtStartUp(program, arguments);
    }
    return runAtLogon(program, arguments);
}

QStringList foldersReservedAgainst(const Answers& answers, const Home& home) {
    Json state = readContinuation(home);
    QStringList folders;
    for (const Json* entry : entriesIn(state)) {
        const JsonReader fields(*entry);
        const bool isOfTheseAnswers =
            fields["answers_sha256"].text() == answers.fileSha256 ||
            (!answers.file.isEmpty() && fields["answers_file"].text() == nativePath(answers.file));
        if (!state.empty() && !isFinished(entry) && !isOfTheseAnswers) {
            folders.append(QDir::fromNativeSeparators(fields["environment"].text()));
        }
    }
    return folders;
}

void stopContinuing(const Home& home, const QString& environment) {
    if (!QFileInfo::exists(home.continuation())) {
        return;
    }
    Json state = readContinuation(home);
    if (state.empty()) {
        removeContinuation(home);
        return;
    }
    Json* entry = entryFor(state, environment);
    if (entry == nullptr) {
        return;
    }
    (*entry)["finished"] = true;
    if (std::ranges::all_of(entriesIn(state), isFinished)) {
        removeContinuation(home);
    } else {
        std::ignore = writeFile(continuationPath(home), jsonDocument(state));
    }
}

Result<std::optional<Continuation>> takeContinuation(const QString& homeFolder) {
    const Home home{absolutePath(homeFolder)};
    Json state = readContinuation(home);
    if (state.empty()) {
        cancelRunAfterRestart();
        return std::nullopt;
    }
    chooseHome(home);
    useLanguage(JsonReader(state)["language"].text());
    const qint64 tries = JsonReader(state)["tries"].number().value_or(0) + 1;
    state["tries"] = tries;
    if (tries >= mostTries) {
        cancelRunAfterRestart();
    }
    TRY(writeFile(continuationPath(home), jsonDocument(state)));
    Continuation continuation{.silent = JsonReader(state)["silent"].flag()};
    const std::vector<Json*> entries = entriesIn(state);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (!isFinished(entries[index])) {
            const Json& entry = *entries[index];
            const Answers answers = TRY(savedAnswers(home, index, JsonReader(entry)));
            continuation.environments.push_back(
                {answers, JsonReader(entry.contains("catalog") ? entry : state)["catalog"].text()});
        }
    }
    if (continuation.environments.empty()) {
        removeContinuation(home);
        return std::nullopt;
    }
    return continuation;
}

} // namespace gpuready
