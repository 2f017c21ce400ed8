#include "core/install/plan/course_text.h"

#include "core/install/plan/wanted.h"
#include "core/model/project_files/install_commands.h"
#include "core/model/project_files/package_names.h"

#include <algorithm>

namespace gpuready {
namespace {

/// A word of prose, with the versions that follow it.
struct CourseWord {
    QString text;
    QString name; ///< Normalised.
    Specifier versions;
    bool isRequirement = false; ///< Written as pip would take it, or called a package.
    bool isInList = false;
};

QList<CourseWord> courseWordsOf(const QString& prose) {
    static const QRegularExpression word(
        R"((?i)(?<![a-z0-9_])(?<name>[a-z](?:[a-z0-9_-]*[a-z])?(?:[0-9]+(?![0-9]|\.[0-9x]))?))"
        R"((?:\s*(?<range>(?:[<>=!~]=|[<>])\s*[0-9][0-9a-z.*]*(?<!\.)(?:,[<>!]=?[0-9.]*[0-9])*)|)"
        R"((?:[-\s=:~v(]|version|\p{Han}){0,8}(?<version>[0-9]+(?:\.[0-9]+){1,3}|[0-9](?=\.x))(?:\.x)?)"
        R"((?<orLater>\+(?![a-z])|\s*[或及]?(?:以上|更高|更新)|\s+(?:or|and)\s+(?:later|newer|higher|above))?)?)"
        R"((?<called>\s*[包库]|\s+(?:package|library)\b)?)");
    static const QRegularExpression listSign(R"(\A\s*(?:[,、]|\p{Han})|(?:[,、]|\p{Han})\s*\z)");
    QList<CourseWord> words;
    for (const auto& match : word.globalMatch(prose)) {
        const QString version = match.captured("version");
        QString range = match.captured("range");
        if (match.capturedLength("orLater") > 0) {
            range = ">=" + version;
        } else if (!version.isEmpty()) {
            range = "==" + version + (version.count('.') < 2 ? ".*" : "");
        }
        const QString around =
            prose.mid(match.capturedEnd(), 2) + 'x' + prose.left(match.capturedStart()).right(2);
        words.append({.text = match.captured().simplified(),
                      .name = normalisedPackageName(match.captured("name")),
                      .versions = Specifier::parse(range).value_or(Specifier()),
                      .isRequirement =
                          match.capturedLength("range") > 0 || match.capturedLength("called") > 0,
                      .isInList = around.contains(listSign)});
    }
    return words;
}

/// The version that the specifier pins, alone or as a series.
Version pinnedVersion(const Specifier& versions) {
    const bool isPin = versions.bounds().size() == 1 && versions.text().startsWith("==");
    return isPin ? versions.bounds().first().withoutLocalTag() : Version();
}

class CourseReader {
public:
    explicit CourseReader(const Catalog& catalog) : catalog_(catalog) {}

    void readLine(QString line) {
        const auto commands = installCommandsIn(line);
        for (const InstallCommand& command : commands) {
            readCommand(command);
            line.replace(command.start, command.text.size(), QString(command.text.size(), ','));
        }
        readProse(line);
    }

    Project asked;
    QStringList unknown;
    std::vector<Message> notes;

private:
    void readCommand(const InstallCommand& command) {
        CommandContents contents = contentsOf(command, "/");
        unknown += contents.unknown;
        for (const QString& file : contents.files) {
            notes.push_back(msg("%1 is a project's file. Give it, or its folder, as the project.")
                                .with(shownLine(file)));
        }
        for (const ProjectIndex& index : std::exchange(contents.asked.indexes, {})) {
            // An address such as …/whl/cu118 has told its CUDA version, which is all that it is
            // for.
            if (contents.asked.preferredCuda.isEmpty()) {
                unknown.append(shownLine(index.address));
            }
        }
        for (const Requirement& each : std::exchange(contents.asked.requirements, {})) {
            if (each.address.isEmpty()) {
                add(each);
            } else {
                const QString shown =
                    each.path().isEmpty() ? each.shownText() : shownLine(command.text);
                asked.leftOut.push_back(
                    {shown,
                     msg("%1 is left out, because a course's text gives only packages by "
                         "name. Put it in a requirements file, and give that as the project.")
                         .with(shown)});
            }
        }
        addPart(asked, contents.asked);
    }

    void readProse(QString prose) {
        static const QRegularExpression address(R"([a-z+]{1,20}://[!-~]+)");
        static const QRegularExpression activation(R"((?:conda|source) +activate +[\w.-]+)");
        static const QRegularExpression buildTag(R"((?i)(?<![a-z])cu([0-9]{2})([0-9])(?![0-9]))");
        const PackageNames& names = packageNames();
        if (const auto tag = buildTag.match(prose); tag.hasMatch()) {
            noteCuda(Version::of({tag.captured(1).toInt(), tag.captured(2).toInt()}));
        }
        for (const auto& match : address.globalMatch(prose)) {
            unknown.append(shownLine(match.captured()));
        }
        prose.remove(address).remove(activation).remove(buildTag);
        for (const auto& match : names.repositories.globalMatch(prose)) {
            notes.push_back(msg("%1 is a project and not a package. Download it, and give its "
                                "folder as the project.")
                                .with(match.captured()));
        }
        prose.replace(names.repositories, ",");
        for (auto it = names.phrases.begin(); it != names.phrases.end(); ++it) {
            prose.replace(it.key(), ' ' + it.value() + ' ', Qt::CaseInsensitive);
        }
        for (const CourseWord& word : courseWordsOf(prose)) {
            if (!readWord(word) &&
                (!names.fillers.contains(word.name) || !word.versions.isEmpty())) {
                unknown.append(word.text);
            }
        }
    }

    /// Gives whether it was understood.
    bool readWord(const CourseWord& word) {
        const Version pinned = pinnedVersion(word.versions);
        const bool isPinOrNothing = pinned.size() > 1 || word.versions.isEmpty();
        if (word.name == "python" || word.name == "python3") {
            if (asked.preferredPython.isEmpty() && pinned.size() > 1) {
                asked.preferredPython = pinned.first(2);
            }
            return isPinOrNothing && (pinned.isEmpty() || pinned.startsWith(asked.preferredPython));
        }
        if (word.name == "cuda" || word.name == "cudatoolkit" || word.name.endsWith("-cuda")) {
            noteCuda(pinned);
            return isPinOrNothing && (pinned.isEmpty() || pinned.startsWith(asked.preferredCuda));
        }
        const QString package = packageMeantBy(word);
        if (!package.isEmpty()) {
            add({.name = package, .specifier = word.versions});
        }
        return !package.isEmpty();
    }

    [[nodiscard]] QString packageMeantBy(const CourseWord& word) const {
        static const QRegularExpression generation(R"(v?[0-9]+\z)");
        const PackageNames& names = packageNames();
        const QString stem = QString(word.name).remove(generation);
        for (const Stack& stack : catalog_.stacks) {
            if (stack.isRecipe) {
                continue;
            }
            // In prose, "PaddlePaddle" is the framework, and not its package for the CPU.
            if (stem == stack.id || word.name == stack.package) {
                return stack.nameForCard();
            }
            if (stack.ownPackages().contains(word.name)) {
                return word.name;
            }
        }
        for (const KnownFramework& framework : names.frameworks) {
            if (framework.words.contains(stem)) {
                return framework.packages.first();
            }
        }
        if (names.fillers.contains(word.name) || names.notOnIndex.contains(word.name)) {
            return {};
        }
        const QString name = names.misnamed.value(word.name, word.name);
        const bool isKnown = names.wellKnown.contains(name) || names.frameworkOf(name) != nullptr;
        const bool isMeantAsName =
            !names.plainWords.contains(name) || word.isInList || !word.versions.isEmpty();
        return word.isRequirement || (isKnown && isMeantAsName) ? name : QString();
    }

    void noteCuda(const Version& version) {
        if (asked.preferredCuda.isEmpty() && version.size() > 1) {
            asked.preferredCuda = version.first(2);
        }
    }

    /// The first version that is given for a package stands.
    void add(Requirement requirement) {
        static const QRegularExpression build(R"(-cu([0-9]{2})([0-9])\z)");
        if (packageNames().frameworkOf(requirement.name) != nullptr) {
            // The build is chosen by the CUDA version, which the tag has given.
            requirement.specifier = Specifier::parse(requirement.specifier.textWithoutLocalTags())
                                        .value_or(Specifier());
            if (const auto tag = build.match(requirement.name); tag.hasMatch()) {
                noteCuda(Version::of({tag.captured(1).toInt(), tag.captured(2).toInt()}));
            }
        }
        const auto known =
            std::ranges::find(asked.requirements, requirement.name, &Requirement::name);
        if (known == asked.requirements.end()) {
            asked.requirements.push_back(requirement);
            return;
        }
        if (known->extras.isEmpty()) {
            known->extras = requirement.extras;
        }
        const Version exact = requirement.specifier.exactVersion();
        if (known->specifier.isEmpty() || (!exact.isEmpty() && known->specifier.allows(exact))) {
            known->specifier = requirement.specifier;
        } else if (!requirement.specifier.isEmpty() && !known->specifier.exactVersion().startsWith(
                                                           pinnedVersion(requirement.specifier))) {
            unknown.append(requirement.text());
        }
    }

    const Catalog& catalog_;
};

/// Without this, the default stack would stand in for a framework that the catalog lacks.
Result<> requireKnownFramework(const std::vector<Requirement>& packages, const Catalog& catalog) {
    if (!stackNamedBy(packages, catalog).isEmpty()) {
        return {};
    }
    for (const Requirement& package : packages) {
        const KnownFramework* framework = packageNames().frameworkOf(package.name);
        if (framework != nullptr &&
            stackNamedBy({{.name = framework->packages.first()}}, catalog).isEmpty()) {
            return fail(Failure::Input, error_code::unknownStack,
                        msg("The course uses %1, which GPU Ready cannot set up yet.")
                            .with(framework->title),
                        msg("Follow the course's own instructions. GPU Ready sets up: %1.")
                            .with(catalog.stackIds().join(", ")));
        }
    }
    return {};
}

/// Lays a course's wishes under the answers, and keeps what it says of each.
class CourseAnswers {
public:
    explicit CourseAnswers(Answers& answers) : answers_(answers) {}

    void takeVersion(const QString& title, const Version& wished, Version& answer) {
        if (answer.isEmpty()) {
            answer = wished;
        }
        if (!wished.isEmpty()) {
            (answer.startsWith(wished) ? understood : overruled)
                .append(title + ' ' + wished.text());
        }
    }

    void takePackage(const Requirement& package, const Stack* stack) {
        const Version pinned = pinnedVersion(package.specifier);
        const bool isStack = stack != nullptr && stack->id == answers_.stack &&
                             stack->ownPackages().contains(package.name) &&
                             !stack->cpuPackages.contains(package.name) && package.extras.isEmpty();
        if (isStack && pinned.size() > 1) {
            takeVersion(stack->title, pinned, answers_.stackVersion);
        } else if (isStack && package.specifier.isEmpty()) {
            understood.append(stack->title);
        } else if (namesPackage(answers_.packages, package.name)) {
            overruled.append(package.text());
        } else {
            answers_.packages.push_back(package);
            understood.append(package.text());
        }
        if (!package.specifier.exactVersion().isEmpty() &&
            answers_.dating == Answers::Dating::Auto) {
            answers_.dating = Answers::Dating::Pins;
        }
    }

    QStringList understood;
    QStringList overruled;

private:
    Answers& answers_;
};

} // namespace

Result<Answers> withCourse(Answers answers, const QString& text, const Catalog& catalog) {
    const Message howToWrite =
        msg("Write it like \"PyTorch 2.1, Python 3.10\", or paste the course's pip or conda "
            "command.");
    if (text.size() > longestCourseText) {
        return fail(Failure::Input, error_code::badArgument,
                    msg("The course's text is longer than %1 characters.").with(longestCourseText),
                    howToWrite);
    }
    CourseReader reader(catalog);
    for (const QString& line :
         joinedLines(withPlainLineEnds(text.normalized(QString::NormalizationForm_KC)))) {
        reader.readLine(line);
    }
    const Project& asked = reader.asked;
    TRY(requireKnownFramework(asked.requirements, catalog));

    const Stack* stack = catalog.findStack(stackNamedBy(asked.requirements, catalog));
    if (stack != nullptr && answers.stack.isEmpty()) {
        answers.stack = stack->id;
    }
    CourseAnswers taken(answers);
    for (const Requirement& package : asked.requirements) {
        taken.takePackage(package, stack);
    }
    if (answers.interpreter.isEmpty()) {
        taken.takeVersion("Python", asked.preferredPython, answers.python);
    } else if (!asked.preferredPython.isEmpty()) {
        taken.overruled.append("Python " + asked.preferredPython.text());
    }
    taken.takeVersion("CUDA", asked.preferredCuda, answers.cuda);

    std::vector<Message> notes = reader.notes;
    reader.unknown.removeDuplicates();
    if (!reader.unknown.isEmpty()) {
        constexpr qsizetype mostShown = 30;
        const QString more = reader.unknown.size() > mostShown ? ", …" : "";
        notes.push_back(msg("Not understood in the course's text, and so not used: %1")
                            .with(reader.unknown.mid(0, mostShown).join(", ") + more));
    }
    if (taken.understood.isEmpty() && taken.overruled.isEmpty()) {
        std::ranges::transform(asked.leftOut, std::back_inserter(notes), &LeftOut::why);
        return fail(Failure::Input, error_code::badArgument,
                    msg("No framework or version was found in that text."), howToWrite, notes);
    }
    if (!taken.overruled.isEmpty()) {
        notes.push_back(
            msg("Your own answers replace the course's: %1").with(taken.overruled.join(", ")));
    }
    if (!taken.understood.isEmpty()) {
        notes.insert(
            notes.begin(),
            msg("Understood from the course's text: %1").with(taken.understood.join(", ")));
    }
    answers.courseNotes = notes;
    answers.courseLeftOut = asked.leftOut;
    return answers;
}

} // namespace gpuready
