#include "core/install/prepare/default_folder.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/plan/wanted.h"
#include "core/install/run/continuation.h"
#include "core/install/undo/run_contents.h"
#include "core/model/answers/user_paths.h"
#include "core/python/environment/receipt.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

/// What an environment is, or would be, made for.
struct Purpose {
    QString kind; ///< The stack, with the version that was named for it, and whether it is conda's.
    QString project;
    bool hasRequirementsFile = false;
    QStringList packages; ///< Sorted, and without the framework, whose pin is in the folder's name.
};

QString folderNameFor(const Answers& answers, const WantedFramework& wanted,
                      const Version& version) {
    QString name = wanted.stack->id;
    if (!version.isEmpty()) {
        name += '-' + version.withoutLocalTag().text();
    }
    if (answers.environment == Answers::Environment::Conda) {
        name += "-conda";
    }
    return name;
}

Result<Purpose> purposeOf(const Answers& answers, const QString& project, const Catalog& catalog) {
    const WantedFramework wanted = TRY(mainFrameworkOf(answers, catalog));
    Purpose purpose{folderNameFor(answers, wanted, answers.stackVersion), project,
                    !project.isEmpty() && !project.endsWith(".json")};
    for (const Requirement& package : answers.packages) {
        if (!wanted.framework->ownPackages().contains(package.name)) {
            purpose.packages.append(package.text());
        }
    }
    purpose.packages.sort();
    purpose.packages.removeDuplicates();
    return purpose;
}

/// From its receipt, or while it has none, from the last run on it.
std::optional<Purpose> purposeOfFolder(const QString& folder, const Workspace& workspace) {
    const auto environment = PythonEnvironment::at(folder);
    if (!environment.ours) {
        return std::nullopt;
    }
    Json answers;
    QString project;
    if (const auto receipt = readReceipt(environment)) {
        std::tie(answers, project) = std::tie(receipt->answers, receipt->project);
    } else {
        for (const Journal& run : allRuns(workspace.home)) {
            if (answers.is_null() && run.opening().contains("framework") &&
                isSamePlace(folderOfRun(run), folder)) {
                answers = member<Json>(run.opening(), "answers");
                project = JsonReader(run.opening())["project"].text();
            }
        }
    }
    const auto purpose = answersFromJson(answers).and_then(
        [&](const Answers& it) { return purposeOf(it, project, workspace.catalog); });
    return answers.is_object() && purpose ? std::optional(*purpose) : std::nullopt;
}

/// Used where the projects' files cannot be compared: one of the two has none, or the earlier one
/// has been moved.
bool seemsToBeSame(const Purpose& earlier, const Purpose& now) {
    if (earlier.kind != now.kind) {
        return false;
    }
    const bool isGone = !QFileInfo::exists(earlier.project);
    if (earlier.packages == now.packages) {
        return isGone || now.project.isEmpty();
    }
    // A deployment tool copies each version of an answer file to another folder.
    if (!earlier.project.isEmpty()) {
        return isGone && !earlier.hasRequirementsFile &&
               QFileInfo(earlier.project).fileName() == QFileInfo(now.project).fileName();
    }
    return !earlier.packages.isEmpty() && std::ranges::includes(now.packages, earlier.packages);
}

bool isFree(const QString& folder) {
    const auto environment = PythonEnvironment::at(folder);
    if (!environment.ours) {
        return !QFileInfo(folder).isFile() && isEmptyFolder(folder);
    }
    // A run that got no further than making it.
    auto installed = environment.installedPackages();
    for (const char* bundled : {"pip", "setuptools", "wheel"}) {
        installed.remove(bundled);
    }
    return installed.isEmpty() && !QFileInfo::exists(receiptPath(environment));
}

/// ASCII, since some of the frameworks' native code cannot open any other path.
QString labelOf(const Purpose& purpose) {
    static const QRegularExpression others("[^a-z0-9]+");
    const QFileInfo file(purpose.project);
    if (purpose.project.isEmpty()) {
        return {};
    }
    const bool isInProject = purpose.hasRequirementsFile && !file.isDir() && file.suffix() != "zip";
    const QString name = isInProject ? file.dir().dirName() : file.baseName();
    return name.toLower().left(20).split(others, Qt::SkipEmptyParts).join('-');
}

} // namespace

QString projectOf(const Answers& answers, const Home& home) {
    for (const QString& file : {answers.projectPath(), answers.lockFile, answers.file}) {
        if (!file.isEmpty() && !liesIn(file, home.continuation())) {
            return localPath(file).value_or(file);
        }
    }
    return {};
}

Result<QString> defaultFolder(const Answers& answers, const Workspace& workspace) {
    if (!answers.name.isEmpty()) {
        return workspace.home.environments() + '/' + answers.name;
    }
    const WantedFramework wanted = TRY(mainFrameworkOf(answers, workspace.catalog));
    const QString name = folderNameFor(
        answers, wanted, answers.stackVersion.isEmpty() ? wanted.version : answers.stackVersion);
    QString usual = workspace.home.environments() + '/' + name;
    if (answers.environment == Answers::Environment::Existing) {
        return usual;
    }
    const Purpose now =
        TRY(purposeOf(answers, projectOf(answers, workspace.home), workspace.catalog));
    // The project may have been moved with its environment.
    const auto mayBeThisProjects = [&](const Journal& run) {
        const QString project = JsonReader(run.opening())["project"].text();
        return !now.project.isEmpty() &&
               QFileInfo(project).fileName() == QFileInfo(now.project).fileName();
    };
    QString likely;
    for (const QString& folder : knownEnvironmentFolders(workspace.home, mayBeThisProjects)) {
        const auto earlier = purposeOfFolder(folder, workspace);
        if (!earlier || (!answers.location.isEmpty() && !liesIn(folder, workspace.home.root))) {
            continue;
        }
        if (earlier->kind == now.kind && isSamePlace(earlier->project, now.project)) {
            return folder;
        }
        const QString own = QDir(folder).dirName();
        const bool hasThisName =
            own == name || (own.startsWith(name + '-') && !own.mid(name.size()).contains('.'));
        if (hasThisName && foldersNamed(own, workspace.home).contains(folder) &&
            (likely.isEmpty() || folder == usual) && seemsToBeSame(*earlier, now)) {
            likely = folder;
        }
    }
    if (!likely.isEmpty()) {
        return likely;
    }
    const QString labelled = labelOf(now).isEmpty() ? usual : usual + '-' + labelOf(now);
    const QStringList reserved = foldersReservedAgainst(answers, workspace.home);
    const auto isToBeHad = [&](const QString& it) { return isFree(it) && !reserved.contains(it); };
    QString folder = isToBeHad(usual) ? usual : labelled;
    for (int number = 2; !isToBeHad(folder); ++number) {
        folder = labelled + '-' + QString::number(number);
    }
    return folder;
}

} // namespace gpuready
