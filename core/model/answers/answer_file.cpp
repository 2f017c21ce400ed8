#include "core/model/answers/answer_file.h"

#include "core/base/files/files.h"
#include "core/base/text/nearest.h"
#include "core/platform/text_file.h"

#include <QDir>
#include <QFileInfo>

namespace gpuready {
namespace {

constexpr const char* listKey = "environments";
constexpr std::size_t mostEnvironments = 50;

bool isAboutThePc(const QString& key) {
    return QStringList{"format",
                       "$schema",
                       listKey,
                       "driver",
                       "clean_driver_install",
                       "hide_driver_updates",
                       "exclude_all_driver_updates",
                       "reboot",
                       "location",
                       "result_dir"}
        .contains(key);
}

class AnswerFileReader {
public:
    AnswerFileReader(const TypedJson& document, QString path)
        : document_(document), path_(std::move(path)) {}

    Result<std::vector<Answers>> read() const {
        const JsonReader root(document_.root);
        const Answers defaults =
            TRY(withKeysOf(root, {}, {.fileSha256 = document_.sha256, .file = path_}));
        if (!root[listKey].exists()) {
            return std::vector{defaults};
        }
        const std::vector<JsonReader> entries = root[listKey].items();
        if (entries.empty() || entries.size() > mostEnvironments) {
            return badValue({}, listKey,
                            msg("The list takes from 1 to %1 environments.")
                                .with(static_cast<qint64>(mostEnvironments)));
        }
        const bool isList = document_.root[listKey].is_array();
        std::vector<Answers> list;
        for (const JsonReader& entry : entries) {
            const QString place =
                listKey + (isList ? '/' + QString::number(list.size()) : QString()) + '/';
            list.push_back(TRY(environmentIn(entry, place, defaults)));
            list.back().listLength = std::ssize(entries);
        }
        return list;
    }

private:
    Result<Answers> environmentIn(const JsonReader& entry, const QString& place,
                                  Answers defaults) const {
        // These are two ways to say one thing, so an environment's own replaces either.
        if (entry["project"].exists() || entry["requirements"].exists()) {
            defaults.project.clear();
            defaults.requirementsFile.clear();
        }
        defaults.name.clear();
        Answers answers = TRY(withKeysOf(entry, place, defaults));
        if (answers.name.isEmpty()) {
            const int line = document_.keyLines.value(place + entry.keys().value(0),
                                                      document_.keyLines[listKey]);
            return fail(
                Failure::Input, error_code::badAnswer,
                msg("%1, line %2: an environment has no \"name\".").with(document_.source, line),
                msg("Write each one like {\"name\": \"vision\", \"stack\": \"pytorch\"}."));
        }
        return answers;
    }

    /// `place` is the object's path in the file, and is empty for the outermost one.
    Result<Answers> withKeysOf(const JsonReader& object, const QString& place,
                               Answers answers) const {
        for (const QString& key : object.keys()) {
            const int line = document_.keyLines[place + key];
            if (!place.isEmpty() && isAboutThePc(key)) {
                return fail(Failure::Input, error_code::badAnswer,
                            msg("%1, line %2: \"%3\" is about the whole PC, not one environment.")
                                .with(document_.source, line, key),
                            msg("Move it out of the \"environments\" list."));
            }
            // Editors add "$schema" to find one.
            if (key == "$schema" || key == listKey) {
                continue;
            }
            if (!answerKeys().contains(key)) {
                return fail(Failure::Input, error_code::unknownKey,
                            msg("%1, line %2: \"%3\" is not a key of the answer file.")
                                .with(document_.source, line, key.left(80)),
                            msg("The nearest key is \"%1\".")
                                .with(nearestWord(key, answerKeys() << listKey)));
            }
            if (object[key].exists()) {
                setAnswer(answers, key, object[key], QFileInfo(path_).path());
            } else if (!place.isEmpty()) {
                TRY(resetAnswer(answers, key));
            }
            if (!object.problem().isEmpty()) {
                return badValue(place, key, object.problem());
            }
        }
        return answers;
    }

    /// In the list, null is the key's own default and not the file's.
    static Result<> resetAnswer(Answers& answers, const QString& key) {
        if (key == "stack") {
            answers.stack.clear();
            answers.stackVersion = {};
            return {};
        }
        return overrideAnswer(answers, key, answersJson({})[key.toStdString()]);
    }

    [[nodiscard]] Failed badValue(const QString& place, const QString& key,
                                  const Message& problem) const {
        return fail(Failure::Input, error_code::badAnswer,
                    msg("%1, line %2: the value of \"%3\" cannot be used.")
                        .with(document_.source, document_.keyLines[place + key], key),
                    msg("Correct it, or remove the line to take the default."), {problem});
    }

    const TypedJson& document_;
    QString path_;
};

QString namesOfEnvironments(const std::vector<Answers>& list) {
    QStringList names;
    std::ranges::transform(list, std::back_inserter(names), &Answers::name);
    return names.join(", ");
}

bool isSameFolderAsTyped(QString one, QString other) {
    return !one.isEmpty() &&
           QDir::cleanPath(one.replace('\\', '/'))
                   .compare(QDir::cleanPath(other.replace('\\', '/')), Qt::CaseInsensitive) == 0;
}

} // namespace

Result<std::vector<Answers>> readAnswerList(const QString& path) {
    const TypedJson document = TRY(readTypedJson(path));
    std::vector<Answers> list =
        TRY(AnswerFileReader(document, QFileInfo(path).absoluteFilePath()).read());
    TRY(requireDistinct(list));
    return list;
}

Result<Answers> onlyOneOf(const std::vector<Answers>& list) {
    if (list.size() == 1) {
        return list.front();
    }
    return fail(
        Failure::Input, error_code::severalEnvironments,
        msg("The answer file has several environments: %1.").with(namesOfEnvironments(list)),
        msg("Choose one with --name."));
}

Result<Answers> readAnswerFile(const QString& path) {
    return readAnswerList(path).and_then(onlyOneOf);
}

Result<Answers> environmentNamed(const QString& name, const std::vector<Answers>& list) {
    for (const Answers& answers : list) {
        if (answers.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0) {
            return answers;
        }
    }
    return fail(Failure::Input, error_code::noEnvironment,
                msg("The answer file has no environment named \"%1\".").with(name),
                msg("Its environments are: %1.").with(namesOfEnvironments(list)));
}

Result<> requireDistinct(const std::vector<Answers>& list) {
    for (auto one = list.begin(); one != list.end(); ++one) {
        for (auto other = std::next(one); other != list.end(); ++other) {
            if (one->name.compare(other->name, Qt::CaseInsensitive) == 0) {
                return fail(Failure::Input, error_code::sameEnvironmentTwice,
                            msg("Two environments are named \"%1\".").with(one->name),
                            msg("Give each its own name."));
            }
            if (isSameFolderAsTyped(one->dir, other->dir)) {
                return fail(Failure::Input, error_code::sameEnvironmentTwice,
                            msg("\"%1\" and \"%2\" would both be in %3.")
                                .with(one->name, other->name, nativePath(one->dir)),
                            msg("Give each its own \"dir\" in the list, or leave \"dir\" out."));
            }
        }
    }
    return {};
}

} // namespace gpuready
