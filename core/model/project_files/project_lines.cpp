#include "core/model/project_files/project_lines.h"

#include "core/base/files/files.h"
#include "core/base/text/address.h"
#include "core/base/text/secrets.h"
#include "core/model/project_files/package_names.h"
#include "core/model/project_files/pip_options.h"
#include "core/model/project_files/project_tree.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

qsizetype lineNumberOf(const QString& line, const LinePlace& place) {
    if (place.number > 0) {
        return place.number;
    }
    static const QRegularExpression afterName(R"([^\w.-].*)");
    const QString text = searchedText(place.file);
    qsizetype at = text.indexOf(line);
    if (at < 0) {
        at = text.indexOf(QString(line).remove(afterName));
    }
    return text.left(std::max<qsizetype>(at, 0)).count('\n') + 1;
}

Failed notARequirement(const QString& line, const LinePlace& place) {
    return fail(Failure::Input, error_code::badRequirement,
                msg("%1, line %2 is not a requirement: %3")
                    .with(nativePath(place.file), lineNumberOf(line, place), shownLine(line)),
                msg("Write one package on each line, like numpy==1.26.4"));
}

Failed pastProjectLimit(Message cause) {
    return fail(Failure::Input, error_code::fileTooLarge, std::move(cause),
                msg("Name one requirements file that lists what is needed."));
}

/// Nothing if one of them is not set.
std::optional<QString> withPipVariables(const QString& line, const QString& folder) {
    static const QRegularExpression variable(R"(/?\$\{(PROJECT_ROOT)\}|\$\{(\w+)\})");
    QString filled;
    qsizetype copied = 0;
    for (const auto& match : variable.globalMatch(line)) {
        const QString value = match.capturedLength(1) > 0
                                  ? fileAddress(folder).mid(QString("file://").size())
                                  : qEnvironmentVariable(match.captured(2).toLatin1().constData());
        if (value.isEmpty()) {
            return std::nullopt;
        }
        filled += line.mid(copied, match.capturedStart() - copied) + value;
        copied = match.capturedEnd();
    }
    return filled + line.mid(copied);
}

/// `pip freeze` names each of conda's packages by the folder that it was built in.
bool isCondaBuildPath(const Requirement& requirement) {
    static const QRegularExpression work(
        R"(\Afile:///\S*(?:_[0-9]{10,}/work|/conda-bld|/croot)\b)");
    static const QRegularExpression plainWork(R"(\Afile:///\S*/work\z)");
    return !requirement.name.isEmpty() && !requirement.editable &&
           (requirement.address.contains(work) || requirement.address.contains(plainWork)) &&
           !QFileInfo::exists(requirement.path());
}

class LineReader {
public:
    LineReader(Project& project, QString line, LinePlace place)
        : project_(project), line_(std::move(line)), place_(std::move(place)) {}

    Result<> read(const QString& filled) {
        static const QRegularExpression firstOption(R"((?:\A|\s)(?!-e|--editable)--?[A-Za-z]\S*)");
        static const QRegularExpression onlyInclude(
            R"(\A(-[rc]|--requirement|--constraint)[\s=]*+([^"'\s](?:(?!\s-).)*)\z)");
        // Unlike pip, this takes a file's name with spaces and no quotes.
        if (const auto match = onlyInclude.match(filled); match.hasMatch()) {
            return readOption(pipArguments({match.captured(1), match.captured(2)}).front());
        }
        const qsizetype start = filled.indexOf(firstOption);
        QString requirement = filled.left(start).trimmed();
        const bool hasRequirement = !requirement.isEmpty();
        for (const PipArgument& each :
             pipArguments(shellWords(start < 0 ? "" : filled.mid(start)))) {
            if (each.option == "--hash" && each.value.startsWith("sha256:") && hasRequirement) {
                requirement += " --hash=" + each.value;
            } else if (each.option == "--editable" && !hasRequirement) {
                TRY(readRequirement(each.text()));
            } else {
                TRY(readOption(each));
            }
        }
        return hasRequirement ? readRequirement(requirement) : Result<>();
    }

private:
    Result<> readRequirement(const QString& text) {
        static const QRegularExpression otherSource(R"(\b(?:(?:hg|svn|bzr)\+\w+|ftp|s3)://)");
        auto requirement = parsed(text);
        if (!requirement) {
            // NFKC turns the full-width signs of a Chinese keyboard into ASCII.
            requirement = parsed(text.normalized(QString::NormalizationForm_KC));
        }
        if (requirement) {
            return take(*requirement);
        }
        if (!text.contains(otherSource)) {
            return notARequirement(line_, place_);
        }
        leaveOut(project_, line_, place_,
                 msg("%1, line %2 is left out, because only web addresses, Git and local files are "
                     "supported: %3"));
        return {};
    }

    /// pip starts a path from where it is run, which is mostly the project's folder.
    [[nodiscard]] std::optional<Requirement> parsed(const QString& text) const {
        auto fromTop = Requirement::parseLine(text, project_.folder);
        auto beside = Requirement::parseLine(text, QFileInfo(place_.file).path());
        if (fromTop && beside && fromTop->address != beside->address) {
            const bool leavesProject = !(fromTop->path() + '/').startsWith(project_.folder + '/');
            if (QFileInfo::exists(beside->path()) &&
                (leavesProject || !QFileInfo::exists(fromTop->path()))) {
                return beside;
            }
        }
        return fromTop ? fromTop : beside;
    }

    Result<> take(Requirement requirement) {
        if (isCondaBuildPath(requirement)) {
            requirement.address.clear();
            project_.guessedNames.append(requirement.name);
        }
        if (requirement.address.isEmpty() && !takeNameThatIsNoPackage(requirement)) {
            return {};
        }
        std::vector<Requirement>* list = &project_.requirements;
        if (place_.role != LineRole::Requirement) {
            list = place_.role == LineRole::Override ? &project_.overrides : &project_.constraints;
        }
        list->push_back(std::move(requirement));
        return requireFewRequirements(std::ssize(*list), place_.file);
    }

    /// People list what pip cannot install, such as "python" or "cv2". Gives whether a package
    /// remains.
    bool takeNameThatIsNoPackage(Requirement& requirement) {
        const PackageNames& names = packageNames();
        if (requirement.name == "python") {
            notePython(project_, requirement.specifier);
            return false;
        }
        if (names.notOnIndex.contains(requirement.name)) {
            leaveOut(project_, line_, place_,
                     msg("%1, line %2 is left out, because it is not a package that pip can "
                         "install: %3"));
            return false;
        }
        if (names.misnamed.contains(requirement.name)) {
            const QString meant = names.misnamed[requirement.name];
            project_.warnings.push_back(
                msg("%1 asks for %2, which pip calls %3.")
                    .with(nativePath(place_.file), requirement.name, meant));
            requirement.name = meant;
            // The placeholders on the index have versions such as 0.0.
            if (requirement.specifier.exactVersion().startsWith(Version::of({0, 0}))) {
                requirement.specifier = {};
            }
        }
        return true;
    }

    Result<> readOption(const PipArgument& argument) {
        const bool isInclude =
            argument.option == "--requirement" || argument.option == "--constraint";
        if (argument.option.isEmpty() ||
            (argument.value.isEmpty() && (isInclude || argument.namesIndex()))) {
            return notARequirement(line_, place_);
        }
        if (isInclude) {
            return include(argument);
        }
        if (argument.namesIndex()) {
            const bool isUrl = argument.value.contains("://");
            project_.indexes.push_back(
                {isUrl ? argument.value : fileAddress(pathOf(argument.value)),
                 argument.option == "--find-links"});
        } else if (argument.option == "--no-binary") {
            addPackageList(project_.sourceOnly, argument.value);
        } else if (argument.option == "--only-binary") {
            addPackageList(project_.wheelsOnly, argument.value);
        } else if (argument.option == "--pre") {
            project_.allowsPrereleases = true;
        } else if (!argument.isHarmless()) {
            const QString shown =
                commandWithoutSecrets({argument.option, argument.value}).join(' ');
            leaveOut(project_, shown.trimmed(), place_,
                     msg("%1, line %2 has an option that is left out, because GPU Ready cannot "
                         "apply it: %3"));
        }
        return {};
    }

    static void addPackageList(QStringList& list, const QString& names) {
        for (const QString& name : names.split(',', Qt::SkipEmptyParts)) {
            if (name == ":none:") {
                list.clear();
            } else if (name == ":all:" || Requirement::parse(name)) {
                list.append(normalisedPackageName(name));
            }
        }
    }

    [[nodiscard]] QString pathOf(QString written) const {
        written.replace('\\', '/');
        if (written.startsWith("file:")) {
            return Requirement{.address = written}.path();
        }
        return isWindowsAbsolutePath(written) || written.startsWith('/')
                   ? written
                   : QDir::cleanPath(QFileInfo(place_.file).dir().absoluteFilePath(written));
    }

    Result<> include(const PipArgument& argument) {
        const QString path = pathOf(argument.value);
        // Opening a file on a stranger's share would send them the user's Windows account.
        const bool isOtherShare =
            path.startsWith("//") && !place_.file.startsWith(path.section('/', 0, 2) + '/');
        if (isOtherShare ||
            (argument.value.contains("://") && !argument.value.startsWith("file:"))) {
            leaveOut(project_, line_, place_,
                     msg("%1, line %2 is left out, because a file on another computer is not read. "
                         "Save it in the project's folder: %3"));
            return {};
        }
        LinePlace from = place_;
        if (argument.option == "--constraint") {
            from.role = LineRole::Constraint;
        }
        return addRequirementsFile(project_, path, from);
    }

    Project& project_;
    QString line_;
    LinePlace place_;
};

template <typename Item> void appendAll(std::vector<Item>& to, const std::vector<Item>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace

Result<DecodedFile> openProjectFile(Project& project, const QString& path) {
    if (project.filesRead.size() >= mostProjectFiles) {
        return pastProjectLimit(msg("%1 brings the project to more than %2 dependency files.")
                                    .with(nativePath(path), mostProjectFiles));
    }
    project.filesRead.append(absolutePath(path));
    return readProjectFile(path);
}

Result<> requireFewRequirements(qsizetype count, const QString& path) {
    if (count <= mostProjectRequirements) {
        return {};
    }
    return pastProjectLimit(msg("%1 brings the project to more than %2 requirements.")
                                .with(nativePath(path), mostProjectRequirements));
}

Result<> addLine(Project& project, const QString& line, const LinePlace& place) {
    TRY(requireFewRequirements(std::ssize(project.leftOut) + std::ssize(project.indexes) +
                                   std::ssize(project.warnings),
                               place.file));
    const auto filled = withPipVariables(line.trimmed(), project.folder);
    if (!filled) {
        leaveOut(project, line, place,
                 msg("%1, line %2 is left out, because it uses a variable that is not set: %3"));
        return {};
    }
    return LineReader(project, line.trimmed(), place).read(withAccountEncoded(*filled));
}

Result<> addRequirementsFile(Project& project, const QString& path, const LinePlace& includedAt) {
    static const QRegularExpression comment(R"((?:\A|[\s\x{a0}\x{3000}])[#＃].*)");
    const QString identity = QFileInfo(path).canonicalFilePath();
    if (includedAt.includers.contains(identity)) {
        return {};
    }
    if (includedAt.includers.size() > deepestInclude) {
        return pastProjectLimit(msg("%1 is included through more than %2 other files.")
                                    .with(nativePath(path), deepestInclude));
    }
    const DecodedFile file = TRY(openProjectFile(project, path));
    LinePlace place{path, 0, includedAt.role, includedAt.includers + QStringList{identity}};
    QString pending;
    for (const QString& line : (file.text + '\n').split('\n')) {
        ++place.number;
        // The account is encoded first, so that a "#" in its password starts no comment.
        // That would also hide a variable, which is encoded once it is filled in.
        QString content = line.contains("${") ? line : withAccountEncoded(line);
        content.remove(comment);
        if (content.trimmed().endsWith('\\')) {
            pending += content.left(content.lastIndexOf('\\'));
        } else if (const QString whole = (std::exchange(pending, {}) + content).trimmed();
                   !whole.isEmpty()) {
            TRY(file.requireReadable(whole, place.number));
            TRY(addLine(project, whole, place));
        }
    }
    return {};
}

void leaveOut(Project& project, const QString& line, const LinePlace& place, const Message& why) {
    const QString shown = shownLine(line);
    project.leftOut.push_back(
        {shown, why.with(nativePath(place.file), lineNumberOf(line, place), shown)});
}

QString shownLine(const QString& line) {
    constexpr qsizetype longest = 200;
    const QString shown = withoutPasswords(withAccountEncoded(line.trimmed()));
    return withEachMasked(shown.left(2 * longest), tokensInAddresses(shown.left(2 * longest)))
        .left(longest);
}

void notePython(Project& project, const Specifier& versions) {
    const QList<Version> bounds = versions.bounds();
    if (bounds.size() == 1 && bounds.first().size() > 1 && versions.text().startsWith("==")) {
        project.preferredPython = bounds.first().first(2);
    } else {
        project.pythons.add(versions);
    }
}

bool namesPackage(const std::vector<Requirement>& requirements, const QString& name) {
    return !name.isEmpty() && std::ranges::count(requirements, name, &Requirement::name) > 0;
}

void addPart(Project& project, const Project& part) {
    project.filesRead += part.filesRead;
    appendAll(project.requirements, part.requirements);
    appendAll(project.constraints, part.constraints);
    appendAll(project.overrides, part.overrides);
    project.guessedNames += part.guessedNames;
    appendAll(project.indexes, part.indexes);
    project.sourceOnly += part.sourceOnly;
    project.wheelsOnly += part.wheelsOnly;
    project.allowsPrereleases = project.allowsPrereleases || part.allowsPrereleases;
    project.pythons.add(part.pythons);
    if (project.preferredPython.isEmpty()) {
        project.preferredPython = part.preferredPython;
    }
    if (project.preferredCuda.isEmpty()) {
        project.preferredCuda = part.preferredCuda;
    }
    project.asksForNvcc = project.asksForNvcc || part.asksForNvcc;
    appendAll(project.leftOut, part.leftOut);
    appendAll(project.warnings, part.warnings);
}

} // namespace gpuready
