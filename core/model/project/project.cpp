#include "core/model/project/project.h"

#include "core/base/files/files.h"
#include "core/model/answers/user_paths.h"
#include "core/model/project_files/code_imports.h"
#include "core/model/project_files/dependency_files.h"
#include "core/model/project_files/instructions.h"
#include "core/model/project_files/own_package.h"
#include "core/model/project_files/project_date.h"
#include "core/model/project_files/project_tree.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

bool looksLikeProject(const QString& folder) {
    static const QStringList signs{".git",      ".gitignore", "README.md",
                                   "readme.md", "LICENSE",    "setup.py",
                                   "train.py",  "main.py",    "pyproject.toml"};
    return !isGeneralFolder(folder) && std::ranges::any_of(signs, [&](const QString& sign) {
        return QFileInfo::exists(folder + '/' + sign);
    });
}

/// An unpacked zip has the project in its one folder.
QString topOfProject(QString folder) {
    for (int level = 0; level < 2 && !QFileInfo::exists(folder + "/.git"); ++level) {
        QFileInfoList entries = entriesOf(folder);
        entries.removeIf([](const QFileInfo& it) { return it.fileName() == "__MACOSX"; });
        if (entries.size() != 1 || !entries.first().isDir() ||
            entries.first().fileName() == "requirements") {
            break;
        }
        folder = entries.first().filePath();
    }
    return folder;
}

template <typename Item, typename Key>
void keepFirstOfEach(std::vector<Item>& all, const Key& key) {
    QSet<QString> seen;
    std::vector<Item> kept;
    for (Item& item : all) {
        if (const QString text = std::invoke(key, item); !seen.contains(text)) {
            seen.insert(text);
            kept.push_back(std::move(item));
        }
    }
    all = std::move(kept);
}

void removeRepeats(Project& project) {
    QSet<QString> limited;
    for (const Requirement& it : project.requirements) {
        if (it.marker.isEmpty() && it.text() != it.name) {
            limited.insert(it.name);
        }
    }
    std::erase_if(project.requirements, [&](const Requirement& it) {
        return limited.contains(it.name) && it.text() == it.name;
    });
    for (auto* list : {&project.requirements, &project.constraints, &project.overrides}) {
        keepFirstOfEach(*list, &Requirement::text);
    }
    keepFirstOfEach(project.indexes, &ProjectIndex::address);
    keepFirstOfEach(project.leftOut, &LeftOut::what);
    keepFirstOfEach(project.warnings, [](const Message& it) { return it.id + it.args.join('\n'); });
    for (auto* list :
         {&project.filesRead, &project.guessedNames, &project.sourceOnly, &project.wheelsOnly}) {
        list->removeDuplicates();
    }
}

class ProjectReader {
public:
    ProjectReader(const QString& folder, bool readsCode) : project_{.folder = folder} {
        if (readsCode) {
            code_ = filesUnder(folder, {"*.py", "*.ipynb"});
            use_ = frameworkUseIn(code_, folder);
        }
    }

    Result<> readFolder() {
        const QString& folder = project_.folder;
        const DependencyFiles files = dependencyFilesOf(folder);
        const PackageDescription package = TRY(describePackage(folder));
        const Instructions instructions = bestInstructions();
        TRY(readLists(files, instructions.files, !package.needs.isEmpty()));
        TRY(readOwnPackage(package, instructions.ownExtras));
        if (isInstallable(package, folder) && ownLine() == nullptr) {
            project_.itself =
                Requirement{.name = package.name, .address = fileAddress(folder), .editable = true};
        }
        takeInstructions(instructions.asked);
        warnOfUnread(files.all);
        return {};
    }

    Result<> readFile(const QString& path) {
        const FileFormat format = formatOf(path);
        if (format == FileFormat::Package) {
            return readOwnPackage(TRY(describeFile(path)), {});
        }
        if (format == FileFormat::Instructions) {
            TRY(readProjectFile(path));
            const Instructions instructions =
                readInstructions(path, project_.folder, use_.framework);
            TRY(readNamedLists(instructions.files));
            addWhatIsNew(instructions.asked);
            return {};
        }
        TRY(addListOfPackages(project_, path));
        if (ownLine() != nullptr) {
            TRY(readOwnPackage(TRY(describePackage(project_.folder)), {}));
        }
        return {};
    }

    Project finish() {
        readPythonVersion();
        addFrameworkOfCode();
        removeRepeats(project_);
        QStringList dependencyFiles = project_.filesRead;
        dependencyFiles.removeIf(
            [](const QString& it) { return formatOf(it) == FileFormat::Instructions; });
        if (!code_.isEmpty()) {
            project_.imports = entryImportsOf(project_, code_);
            addInstructedImports();
            std::ranges::copy(limitsOfCode(project_, code_), std::back_inserter(project_.hints));
        }
        project_.date = dateInGit(project_.folder, dependencyFiles);
        if (!project_.date.isValid()) {
            const QStringList dated = code_ + dependencyFiles;
            project_.date = dateOfFiles(dated.isEmpty() ? project_.filesRead : dated);
        }
        return project_;
    }

private:
    [[nodiscard]] Result<PackageDescription> describeFile(const QString& path) const {
        static const QStringList usualNames{"pyproject.toml", "setup.py", "setup.cfg"};
        const QString name = QFileInfo(path).fileName().toLower();
        if (usualNames.contains(QFileInfo(path).fileName()) && QFileInfo::exists(path) &&
            !isGeneralFolder(project_.folder)) {
            return describePackage(project_.folder);
        }
        PackageDescription package;
        if (name == "setup.py") {
            TRY(readSetupPy(path, {}, package));
        } else if (name == "setup.cfg") {
            TRY(readSetupCfg(path, package));
        } else {
            TRY(readPyproject(path, package));
        }
        return package;
    }

    /// The first that installs packages, with what the others add until a framework is named.
    [[nodiscard]] Instructions bestInstructions() const {
        Instructions best;
        for (const QString& path : instructionFilesOf(project_.folder)) {
            Instructions next = readInstructions(path, project_.folder, use_.framework);
            const bool namesMore = best.asked.requirements.empty() ||
                                   (!hasFramework(best.asked) && hasFramework(next.asked));
            const bool saysAnything =
                !next.asked.requirements.empty() || !next.asked.preferredPython.isEmpty();
            if (namesMore && saysAnything) {
                std::erase_if(next.asked.requirements, [&](const Requirement& it) {
                    return namesPackage(best.asked.requirements, it.name);
                });
                addPart(best.asked, next.asked);
            }
            best.files += next.files;
            if (best.ownExtras.isEmpty()) {
                best.ownExtras = next.ownExtras;
            }
        }
        return best;
    }

    /// A framework that the code hardly uses, such as TensorFlow for its logs, does not count.
    [[nodiscard]] bool hasFramework(const Project& project) const {
        constexpr int timesMoreUsed = 4;
        const PackageNames& names = packageNames();
        return std::ranges::any_of(names.frameworks, [&](const KnownFramework& it) {
            const int most = use_.files.value(use_.framework);
            const bool isMinor =
                most >= timesMoreUsed && use_.files.value(&it) * timesMoreUsed <= most;
            return !isMinor && names.isNamedBy(project.requirements, &it);
        });
    }

    Result<> readNamedLists(const QStringList& paths) {
        return paths.isEmpty() ? Result<>() : addListOfPackages(project_, paths.first());
    }

    Result<> readLists(const DependencyFiles& files, const QStringList& inInstructions,
                       bool hasOwnNeeds) {
        const Project byPip = TRY(readRequirementVariants(files, project_.folder));
        const auto isInstructed = [&](const QString& it) { return inInstructions.contains(it); };
        const bool isCondaInstructed = isInstructed(files.environment) &&
                                       !isInstructed(files.main) &&
                                       std::ranges::none_of(byPip.filesRead, isInstructed);
        if (!files.environment.isEmpty() && (isCondaInstructed || !hasFramework(byPip))) {
            TRY(addListOfPackages(project_, files.environment));
        }
        if (!isCondaInstructed) {
            addWhatIsNew(byPip);
        }
        if (project_.filesRead.isEmpty() && !hasOwnNeeds) {
            TRY(readNamedLists(inInstructions + QStringList{files.fallback}.filter(".")));
        }
        for (const QString& path : files.companions) {
            TRY(addListOfPackages(project_, path));
        }
        return {};
    }

    /// Such as "-e .".
    Requirement* ownLine() {
        const auto found =
            std::ranges::find(project_.requirements, project_.folder, &Requirement::path);
        return found == project_.requirements.end() ? nullptr : &*found;
    }

    Result<> readOwnPackage(const PackageDescription& package, QStringList extras) {
        Requirement* line = ownLine();
        const bool isInstalled = line != nullptr || isInstallable(package, project_.folder);
        if (line != nullptr) {
            line->name = package.name;
            extras += line->extras.mid(1, line->extras.size() - 2).split(',', Qt::SkipEmptyParts);
        }
        Project own{.folder = project_.folder};
        TRY(addOwnNeeds(own, package, extras));
        if (const QString extra = frameworkExtraOf(package);
            !extra.isEmpty() && !hasFramework(own) && !hasFramework(project_)) {
            own = {.folder = project_.folder};
            TRY(addOwnNeeds(own, package, extras << extra));
        }
        if (!isInstalled) {
            addWhatIsNew(own);
            return {};
        }
        std::erase_if(own.requirements, [&](const Requirement& it) { return isOverruled(it); });
        addPart(project_, own);
        return {};
    }

    /// A list of requirements is what its authors installed, so its pins and addresses stand.
    [[nodiscard]] bool isOverruled(const Requirement& need) const {
        return std::ranges::any_of(project_.requirements, [&](const Requirement& it) {
            const Version pinned = it.specifier.exactVersion();
            return !it.name.isEmpty() && it.name == need.name && it.marker.isEmpty() &&
                   (!it.address.isEmpty() || (!pinned.isEmpty() && need.extras.isEmpty()));
        });
    }

    /// Adds a part, without the packages that are asked for already in a version or from a place.
    void addWhatIsNew(Project part) {
        QSet<QString> settled;
        QSet<QString> named;
        for (const Requirement& it : project_.requirements) {
            named.insert(it.name);
            if (!it.name.isEmpty() && it.text() != it.name) {
                settled.insert(it.name);
            }
        }
        std::erase_if(part.requirements,
                      [&](const Requirement& it) { return settled.contains(it.name); });
        part.guessedNames.removeIf([&](const QString& it) { return named.contains(it); });
        addPart(project_, part);
    }

    void takeInstructions(Project asked) {
        const Requirement* own = project_.itself ? &*project_.itself : ownLine();
        const QString ownName = own != nullptr ? own->name : QString();
        const QString repository = normalisedPackageName(QDir(project_.folder).dirName());
        std::erase_if(asked.requirements, [&](const Requirement& it) {
            const QString inAddress =
                normalisedPackageName(QFileInfo(it.address.section('#', 0, 0)).baseName());
            const bool isOwnRepository = it.form() == Requirement::Form::Git &&
                                         (inAddress == ownName || repository.startsWith(inAddress));
            return own != nullptr &&
                   (isOwnRepository || (!ownName.isEmpty() && it.name == ownName));
        });
        asked.guessedNames.removeAll(ownName);
        if (!hasFramework(project_)) {
            addWhatIsNew(asked);
            return;
        }
        onlyInstructed_ = asked;
        for (const Requirement& pin : asked.requirements) {
            const bool isOpen =
                std::ranges::any_of(project_.requirements, [&](const Requirement& it) {
                    return it.name == pin.name && it.specifier.exactVersion().isEmpty();
                });
            if (isOpen && !pin.specifier.isEmpty() &&
                packageNames().frameworkOf(pin.name) != nullptr) {
                project_.hints.push_back(pin);
            }
        }
        if (!project_.hints.empty() || !asked.preferredPython.isEmpty() ||
            !asked.preferredCuda.isEmpty()) {
            addPart(project_, {.filesRead = asked.filesRead,
                               .preferredPython = asked.preferredPython,
                               .preferredCuda = asked.preferredCuda});
        }
    }

    void readPythonVersion() {
        static const QRegularExpression version(
            R"((?m)^(?:cpython[-@]|python-?)?(3\.[0-9]{1,2})\b)");
        const QString path = project_.folder + "/.python-version";
        if (const auto match = version.match(searchedText(path)); match.hasMatch()) {
            project_.preferredPython = Version::parse(match.captured(1)).value_or(Version());
            project_.filesRead.append(path);
        }
    }

    void addFrameworkOfCode() {
        if (use_.framework == nullptr) {
            return;
        }
        QStringList packages;
        if (!hasFramework(project_)) {
            packages.append(use_.framework->packages.first());
        } else if (!packageNames().isNamedBy(project_.requirements, use_.framework)) {
            return;
        }
        for (const QString& companion : use_.framework->companions) {
            if (use_.modules.contains(companion) &&
                !namesPackage(project_.requirements, companion)) {
                packages.append(companion);
            }
        }
        for (const QString& package : packages) {
            project_.requirements.push_back({.name = package});
        }
    }

    /// Authors leave out of their files what needs a command of its own, as mmcv does.
    void addInstructedImports() {
        const std::vector<Requirement>& instructed = onlyInstructed_.requirements;
        for (ProjectImport& needed : project_.imports) {
            const QString name =
                needed.package.isEmpty() ? normalisedPackageName(needed.module) : needed.package;
            const auto found = std::ranges::find_if(instructed, [&](const Requirement& it) {
                return it.name == name || it.name == name + "-full";
            });
            if (found != instructed.end() && !namesPackage(project_.requirements, name) &&
                !namesPackage(project_.requirements, found->name)) {
                needed.package = found->name;
                project_.requirements.push_back(*found);
                project_.filesRead += onlyInstructed_.filesRead;
                project_.filesRead.removeDuplicates();
            }
        }
    }

    void warnOfUnread(const QStringList& seen) {
        constexpr qsizetype mostNamed = 12;
        QStringList unread;
        for (const QString& path : seen) {
            if (!project_.filesRead.contains(path)) {
                unread.append(nativePath(QDir(project_.folder).relativeFilePath(path)));
            }
        }
        if (!unread.isEmpty()) {
            project_.warnings.push_back(
                msg("These dependency files were not read: %1. To use a requirements file or an "
                    "environment.yml, name it in place of the folder.")
                    .with(unread.mid(0, mostNamed).join(", ") +
                          (unread.size() > mostNamed ? ", …" : "")));
        }
    }

    Project project_;
    Project onlyInstructed_; ///< What the README asks for, where the files take its place.
    QStringList code_;
    FrameworkUse use_;
};

Result<Project> projectInFolder(const QString& path) {
    const QString folder = topOfProject(path);
    ProjectReader reader(folder, true);
    TRY(reader.readFolder());
    return reader.finish();
}

Result<Project> projectOfFile(const QString& path) {
    const QString folder = folderOfDependencyFile(path);
    ProjectReader reader(folder, looksLikeProject(folder));
    TRY(reader.readFile(path));
    return reader.finish();
}

} // namespace

bool isGeneralFolder(const QString& folder) {
    static const QStringList names{"downloads", "desktop", "documents", "下载", "桌面", "文档"};
    return names.contains(QDir(folder).dirName().toLower()) || QDir(folder).isRoot() ||
           isSamePlace(folder, QDir::homePath()) || isSamePlace(folder, QDir::tempPath());
}

QString folderOfDependencyFile(const QString& path) {
    const QString folder = QFileInfo(path).path();
    const QString above = QFileInfo(folder).path();
    return QDir(folder).dirName() == "requirements" && looksLikeProject(above) ? above : folder;
}

Result<Project> readProject(const QString& path) {
    const QString place = absolutePath(path);
    const bool isFolder = QFileInfo(place).isDir();
    Project project = TRY(isFolder ? projectInFolder(place) : projectOfFile(place));
    if (!project.requirements.empty() || project.itself) {
        return project;
    }
    std::vector<Message> details = project.warnings;
    std::ranges::transform(project.leftOut, std::back_inserter(details), &LeftOut::why);
    return fail(Failure::Input, error_code::badRequirement,
                msg("%1 names no package.").with(nativePath(place)),
                isFolder ? msg("Name the folder that has the project's code, its requirements.txt, "
                               "environment.yml or pyproject.toml.")
                         : msg("Check that this is the right file."),
                details);
}

} // namespace gpuready
