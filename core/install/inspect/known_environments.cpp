#include "core/install/inspect/known_environments.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/install/inspect/published.h"
#include "core/install/run/homes.h"
#include "core/install/undo/run_contents.h"
#include "core/python/environment/moved_environment.h"
#include "core/python/environment/own_files.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

QFileInfoList foldersInside(const QString& folder) {
    return QDir(folder).entryInfoList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
}

/// Searches level by level, and gives up early: searching a whole drive would take minutes.
QString searchBelow(const QString& top, qsizetype levels, const QString& formerFolder) {
    constexpr qsizetype mostFolders = 3000;
    qsizetype seen = 0;
    QStringList level{top};
    for (; levels > 0 && !level.isEmpty(); --levels) {
        QStringList next;
        for (const QString& parent : level) {
            for (const QFileInfo& folder : foldersInside(parent)) {
                const auto environment = PythonEnvironment::at(folder.filePath());
                if (environment.kind != PythonEnvironment::Kind::None) {
                    if (wasOnceIn(environment, formerFolder)) {
                        return environment.folder;
                    }
                } else if (!isLink(folder) && !folder.fileName().startsWith('.')) {
                    next.append(folder.filePath());
                }
                ++seen;
            }
            if (seen > mostFolders) {
                return {};
            }
        }
        level = next;
    }
    return {};
}

} // namespace

std::vector<Journal> allRuns(const Home& home) {
    const auto isLater = [](const Journal& run, const Journal& other) {
        return JsonReader(run.opening())["started"].text() >
               JsonReader(other.opening())["started"].text();
    };
    std::vector<Journal> runs;
    for (const Home& each : homesBeside(home)) {
        // Within a home the numbers decide, since a clock may be wrong.
        auto at = runs.begin();
        for (Journal& run : Journal::all(each.journals())) {
            at = std::find_if(at, runs.end(), [&](const Journal& it) { return isLater(run, it); });
            at = std::next(runs.insert(at, std::move(run)));
        }
    }
    return runs;
}

Home homeOfRun(const Journal& run) {
    return {run.path().section('/', 0, -3)};
}

QString folderMovedTo(const QString& folder) {
    const QString existing = nearestExistingPath(QFileInfo(folder).path());
    const qsizetype levels = folder.mid(existing.size()).count('/') + 2;
    if (QString found = searchBelow(existing, levels, folder); !found.isEmpty()) {
        return found;
    }
    // It may have been moved up, or into the project next door.
    return searchBelow(QFileInfo(existing).path(), 2, folder);
}

QStringList
knownEnvironmentFolders(const Home& home,
                        const std::function<bool(const Journal&)>& isWorthSearchingFor) {
    QStringList folders;
    for (const Journal& run : allRuns(home)) {
        const QString folder = folderOfRun(run);
        if (folder.isEmpty() || folders.contains(folder) || run.outcome() == "undone") {
            continue;
        }
        folders.append(folder);
        if (PythonEnvironment::at(folder).kind == PythonEnvironment::Kind::None &&
            isWorthSearchingFor(run)) {
            folders.append(folderMovedTo(folder));
        }
    }
    for (const Home& each : homesBeside(home)) {
        for (const QFileInfo& folder : foldersInside(each.environments())) {
            folders.append(folder.filePath());
        }
    }
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

QStringList foldersNamed(const QString& name, const Home& home) {
    QStringList folders;
    for (const Home& each : homesBeside(home)) {
        folders.append(each.environments() + '/' + name);
    }
    for (const PublishedEnvironment& published : publishedEnvironments()) {
        if (published.name.compare(name, Qt::CaseInsensitive) == 0) {
            folders.append(published.folder);
        }
    }
    return folders;
}

} // namespace gpuready
