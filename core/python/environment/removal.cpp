#include "core/python/environment/removal.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/files/whole_file.h"
#include "core/python/conda/conda_environment.h"
#include "core/python/conda/conda_program.h"
#include "core/python/environment/receipt.h"
#include "core/python/environment/venv_files.h"
#include "core/python/packages/unfinished_packages.h"

#include <QDir>

namespace gpuready {
namespace {

using FileTest = std::function<bool(const QFileInfo&)>;
using FolderTest = std::function<bool(const QString&)>;

struct Sweep {
    FileTest isOurs;
    /// Such a folder goes if it is empty. Any other goes only if this sweep emptied it.
    FolderTest isOurFolder;
    FolderTest isWorthEntering = [](const QString&) { return true; };
    QStringList kept;
    QStringList stuck;

    /// Gives whether it removed anything.
    bool through(const QString& folder) {
        bool removed = false;
        for (const QFileInfo& entry : entriesIn(folder)) {
            const QString path = entry.filePath();
            const bool isGit = entry.fileName() == ".git" && entry.isDir();
            if (!isGit && entry.isDir() && !isLink(entry)) {
                const bool touched = isWorthEntering(path) && through(path);
                if ((touched || isOurFolder(path)) && QDir().rmdir(path)) {
                    removed = true;
                }
            } else if (isGit || !isOurs(entry)) {
                kept.append(path);
            } else if (QFile::remove(path)) {
                removed = true;
            } else {
                stuck.append(path);
            }
        }
        return removed;
    }

    /// Tries the stuck files again, since a virus scanner may have let go of them by now.
    [[nodiscard]] Result<> outcome() const {
        for (const QString& file : stuck) {
            TRY(removeWhenFree(file));
            QDir().rmdir(QFileInfo(file).path());
        }
        return {};
    }
};

bool isListOfFiles(const QFileInfo& file) {
    return (file.fileName() == "RECORD" && file.path().endsWith(".dist-info")) ||
           file.path().endsWith("/conda-meta");
}

/// The lists go last, so that a sweep which is cut short can be repeated.
Result<QStringList> sweepAway(const QString& folder, const Sweep& rules) {
    Sweep contents = rules;
    contents.isOurs = [&](const QFileInfo& file) {
        return !isListOfFiles(file) && rules.isOurs(file);
    };
    contents.through(folder);
    TRY(contents.outcome());
    Sweep lists = rules;
    lists.isOurs = [&](const QFileInfo& file) { return isListOfFiles(file) && rules.isOurs(file); };
    lists.through(folder);
    TRY(lists.outcome());
    return lists.kept;
}

/// Bytecode of a package that pip has removed, or half of a file that we were saving.
bool isLeftover(const QFileInfo& file) {
    return (isBytecode(file) && file.path().contains("/site-packages/")) ||
           file.fileName().contains(unfinishedSuffix);
}

Result<QStringList> sweepWhole(const QString& folder, const FileProof& proof) {
    return sweepAway(folder,
                     {[&](const QFileInfo& file) { return isLeftover(file) || proof.covers(file); },
                      [&](const QString& path) { return proof.listsFolder(path); }});
}

OwnFiles ownFilesBeforeRemoval(const PythonEnvironment& environment, const Home& home) {
    OwnFiles own = ownFilesOf(environment, home);
    if (venvIsUnfinished(environment)) {
        addFilesOfNewEnvironment(own, environment);
    } else {
        addUneditedVenvFiles(own, environment);
    }
    return own;
}

} // namespace

Result<QStringList> removeEnvironment(const PythonEnvironment& environment,
                                      const QStringList& wheels, const Home& home) {
    const QString& folder = environment.folder;
    const OwnFiles own = ownFilesBeforeRemoval(environment, home);
    // A second try needs this record, as Python may be gone by then. A full drive is no obstacle.
    std::ignore = own.save();
    TRY(removeUnfinishedPackages(environment, wheels));
    for (const QString& left : leftByUnfinishedConda(environment)) {
        TRY(removeTree(left));
    }
    FileProof proof = proofOfFolder(folder);
    proof.addOwnFiles(own);
    setKnownToConda(folder, false);
    QStringList kept = TRY(sweepWhole(folder, proof));

    // An edited pyvenv.cfg gets another name, or the folder would still pass for an environment.
    if (const QString settings = folder + "/pyvenv.cfg"; kept.removeOne(settings)) {
        kept.append(freeNameBeside(settings));
        TRY(movePath(settings, kept.last()));
    }
    for (const QString& record :
         {receiptPath(environment), environment.installingListPath(), own.recordPath(),
          unfinishedCondaMark(environment), environment.ownerMarkPath()}) {
        QFile::remove(record);
        kept.removeAll(record);
    }
    return kept;
}

Result<> removePackages(const PythonEnvironment& environment, const QStringList& packages,
                        const QString& backup) {
    FileProof going;
    FileProof staying;
    const auto metadata = environment.metadataFolders();
    for (auto it = metadata.cbegin(); it != metadata.cend(); ++it) {
        if (packages.contains(it.key())) {
            going.addPackage(it.value());
        } else {
            staying.addPackage(it.value());
        }
    }
    const auto isOurs = [&](const QFileInfo& file) {
        const QString inBackup = backup + file.filePath().mid(environment.folder.size());
        const bool isShared = staying.lists(file.filePath());
        return (!isShared || (!backup.isEmpty() && QFileInfo::exists(inBackup))) &&
               going.covers(file);
    };
    const auto isTheirs = [&](const QString& path) { return going.listsFolder(path); };
    const auto isWorthEntering = [&](const QString& path) {
        return isTheirs(path) || path.endsWith("/__pycache__");
    };
    const QString site = environment.sitePackages();
    TRY(sweepAway(environment.folder, {isOurs, isTheirs, isWorthEntering}));
    if (site.isEmpty()) {
        return {};
    }
    return makeFolder(site); // The sweep removes it with its last package.
}

FileProof proofOfFolder(const QString& folder) {
    const auto environment = PythonEnvironment::at(folder);
    FileProof proof;
    for (const QString& site : environment.siteFolders()) {
        // Every record counts, since pip can leave those of two versions side by side.
        for (const QFileInfo& metadata : entriesIn(site, {"*.dist-info"})) {
            proof.addPackage(metadata.filePath());
        }
    }
    proof.addCondaPackages(environment);
    proof.addOwnFiles(OwnFiles::in(folder));
    return proof;
}

Result<QStringList> removeProvenFiles(const QString& folder, const FileProof& proof) {
    QStringList kept = TRY(sweepWhole(folder, proof));
    for (const QString& record :
         {OwnFiles{folder}.recordPath(), PythonEnvironment::at(folder).ownerMarkPath()}) {
        QFile::remove(record);
        kept.removeAll(record);
    }
    removeFolderIfEmpty(folder);
    return kept;
}

Result<> removeTree(const QString& path) {
    if (const QFileInfo top(path); !top.isDir() || isLink(top)) {
        if (!QFile::remove(path) && top.exists()) {
            return fileInUse(path);
        }
        return {};
    }
    Sweep everything{[](const QFileInfo&) { return true; }, [](const QString&) { return true; }};
    everything.through(path);
    QDir().rmdir(path);
    return everything.outcome();
}

void removeFolderIfEmpty(const QString& path) {
    if (!isLink(QFileInfo(path))) {
        QDir().rmdir(path);
    }
}

std::vector<Message> keptFileSentences(const QStringList& files) {
    constexpr qsizetype mostNamed = 50;
    std::vector<Message> sentences;
    for (const QString& file : files.mid(0, mostNamed)) {
        sentences.push_back(msg("Your file %1 is kept.").with(nativePath(file)));
    }
    if (files.size() > mostNamed) {
        sentences.push_back(msg("%1 more of your files in that folder are kept too.")
                                .with(files.size() - mostNamed));
    }
    return sentences;
}

} // namespace gpuready
