#include "core/install/run/continuation.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/base/text/language.h"
#include "core/install/run/workspace.h"
#include "core/platform/folders.h"
#include "core/platform/private_file.h"
#include "core/platform/restart.h"

#include <QCoreApplication>
#include <QDir>

namespace gpuready {
namespace {

constexpr int continuationFormat = 1;
constexpr int mostTries = 3;

QString continuationPath(const Home& home) {
    return home.continuation() + "/continue.json";
}

QString privateAddressesPath(const Home& home) {
    return home.continuation() + "/addresses.private";
}

Json readContinuation(const Home& home) {
    Json state = parseJson(fileContents(continuationPath(home)));
    return JsonReader(state)["format"].number() == continuationFormat ? state : Json::object();
}

bool isFor(const Json& state, const QString& environment) {
    return JsonReader(state)["environment"].text() == nativePath(environment);
}

/// A program that starts with administrator rights must lie where only administrators can write.
QString programFolder(const Home& home, bool silent) {
    return silent ? machineStateFolder() + "/continue" : home.continuation();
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

Result<> arrangeToContinue(const Setup& setup, bool silent) {
    const Home& home = setup.home;
    const Json earlier = readContinuation(home);
    const qint64 tries = isFor(earlier, setup.plan.environment)
                             ? JsonReader(earlier)["tries"].number().value_or(0)
                             : 0;
    if (tries >= mostTries) {
        return fail(Failure::Step, error_code::tooManyRestarts,
                    msg("GPU Ready has continued by itself three times, and will not again."),
                    msg("Run this again after the restart."));
    }
    const QFileInfo original(QCoreApplication::applicationFilePath());
    const QString program = programFolder(home, silent) + '/' + original.fileName();
    if (QFileInfo(program) != original) {
        TRY(copyContents(original.filePath(), program));
    }
    Answers answers = setup.answers;
    // If the card is gone after the restart, that is a failure and no reason to use the CPU.
    answers.accelerator = Answers::Accelerator::Cuda;
    answers.requirementsFile.clear(); // Its lines are among the packages by now.
    // Without their passwords and tokens, the index and the bundle could not be read again.
    const Json saved = answersJson(answers);
    Json addresses = Json::object();
    for (const auto& [key, address] :
         {std::pair("index_url", answers.indexUrl), std::pair("bundle", answers.bundle)}) {
        if (member<QString>(saved, key) != address) {
            addresses[key] = address;
        }
    }
    TRY(writePrivateFile(privateAddressesPath(home), jsonLine(addresses)));
    TRY(writeFile(home.continuation() + "/answers.json", jsonDocument(saved)));
    TRY(writeFile(continuationPath(home),
                  jsonDocument({{"format", continuationFormat},
                                {"environment", nativePath(setup.plan.environment)},
                                {"catalog", textOrNull(setup.catalog.overlayFile)},
                                {"silent", silent},
                                {"answers_sha256", textOrNull(answers.fileSha256)},
                                {"fingerprint", textOrNull(answers.fingerprint)},
                                {"language", currentLanguage()},
                                {"tries", tries}})));
    // With forward slashes, since a last backslash would escape the quote.
    return (silent ? runAtStartUp : runAtLogon)(program,
                                                QString(resumeCommand) + " \"" + home.root + '"');
}

void stopContinuing(const Home& home, const QString& environment) {
    const Json state = readContinuation(home);
    if (QFileInfo::exists(home.continuation()) && (state.empty() || isFor(state, environment))) {
        removeContinuation(home);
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
    Answers answers = TRY(readAnswerFile(home.continuation() + "/answers.json"));
    const Json addresses = parseJson(fileContents(privateAddressesPath(home)));
    answers.indexUrl = JsonReader(addresses)["index_url"].text(answers.indexUrl);
    answers.bundle = JsonReader(addresses)["bundle"].text(answers.bundle);
    answers.fileSha256 = JsonReader(state)["answers_sha256"].text();
    answers.fingerprint = JsonReader(state)["fingerprint"].text();
    // A stick or a share may be gone, and the cache may well have its files.
    answers.from.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return Continuation{answers, JsonReader(state)["catalog"].text(),
                        JsonReader(state)["silent"].flag()};
}

} // namespace gpuready
