#include "core/model/answers/answers.h"

#include "core/base/artifact.h"
#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/base/text/address.h"
#include "core/model/answers/tuning.h"
#include "core/model/answers/user_paths.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

// In the order of their enumerations.
const QStringList acceleratorNames{"auto", "cuda", "cpu", "prefer-cuda"};
const QStringList driverNames{"auto", "keep", "latest"};
const QStringList scopeNames{"auto", "system", "environment"};
const QStringList environmentNames{"venv", "conda", "existing"};
const QStringList datingNames{"auto", "today", "pins"};
const QStringList indexConsentNames{"ask", "use", "ignore"};

/// One key's value, and the folder that its relative paths start from.
struct AnswerValue : JsonReader {
    QString folder;

    [[nodiscard]] bool isAuto() const { return text().toLower() == "auto" || text().isEmpty(); }

    template <typename Enum> [[nodiscard]] Enum named(const QStringList& names) const {
        return static_cast<Enum>(std::max<qsizetype>(0, names.indexOf(choice(names))));
    }

    [[nodiscard]] QString path(const QString& typed) const {
        if (typed.startsWith('\\') && !typed.startsWith("\\\\")) {
            reject(msg("\"%1\" is %2, which has no drive. Write \"D:\\\\folder\", or "
                       "\"\\\\\\\\server\\\\share\" for a network folder."));
        }
        return anchoredPath(typed, folder);
    }
    [[nodiscard]] QString path() const { return path(text()); }
};

void setStack(Answers& answers, const AnswerValue& value) {
    static const QRegularExpression pattern(
        R"(^([a-z][a-z0-9._-]*)(?:(?:\s*==?\s*|\s+)(\S+?)(?:\.\*)?)?$)");
    const auto match =
        pattern.match(value.text().normalized(QString::NormalizationForm_KC).toLower());
    const auto version = Version::parse(match.captured(2));
    if (!match.hasMatch() || (match.capturedLength(2) > 0 && !version)) {
        value.reject(msg("\"%1\" is written like \"pytorch\" or \"pytorch==2.14\", not %2."));
    }
    answers.stack = match.captured(1);
    answers.stackVersion = version.value_or(Version());
}

void setDriver(Answers& answers, const AnswerValue& value) {
    const auto version = Version::parse(value.text());
    const auto named = driverNames.indexOf(value.text().toLower());
    if (named < 0 && (!version || (*version)[0] < 100)) {
        value.reject(msg("\"%1\" is \"auto\", \"keep\", \"latest\" or a version like \"581.80\", "
                         "not %2."));
    }
    answers.driver = named < 0 ? Answers::Driver::Exact : static_cast<Answers::Driver>(named);
    answers.driverVersion = version.value_or(Version());
}

void setPython(Answers& answers, const AnswerValue& value) {
    static const QRegularExpression folderSeparator(R"([\\/])");
    const bool isPath = value.text().contains(folderSeparator);
    answers.interpreter = isPath ? value.path() : QString();
    answers.python = Version::parse(value.text()).value_or(Version());
    if (answers.python == Version::of({3, 1})) {
        value.reject(msg("\"%1\" is %2. If 3.10 was meant, a program has dropped its zero: write "
                         "\"3.10\" in quotes."));
    } else if (!isPath && !value.isAuto() && answers.python.size() < 2) {
        value.reject(msg("\"%1\" is \"auto\", a version like \"3.10\" or an interpreter's full "
                         "path, not %2."));
    }
}

void setPackages(Answers& answers, const AnswerValue& value) {
    answers.packages.clear();
    for (const JsonReader& item : value.items()) {
        const auto requirement = Requirement::parseLine(item.text(), value.folder);
        // A stray slash in a name must not make a path of it.
        static const QRegularExpression pathSign(R"((?:^|\s)(?:[./\\]|[A-Za-z]:[/\\]|file:))");
        if (requirement && (requirement->path().isEmpty() || item.text().contains(pathSign))) {
            answers.packages.push_back(*requirement);
        } else if (!item.text().isEmpty()) {
            item.reject(msg("\"%1\" must be one requirement such as \"numpy<2\", not %2."));
        }
    }
}

void setAsOf(Answers& answers, const AnswerValue& value) {
    const QString text = value.text().normalized(QString::NormalizationForm_KC).toLower();
    const auto named = datingNames.indexOf(value.isAuto() ? "auto" : text);
    answers.asOf = QDate::fromString(QString(text).replace('/', '-'), "yyyy-M-d");
    answers.dating = named < 0 ? Answers::Dating::Given : static_cast<Answers::Dating>(named);
    if (named < 0 && !answers.asOf.isValid()) {
        value.reject(msg("\"%1\" is \"auto\", \"today\", \"pins\" or a date like \"2023-04-16\", "
                         "not %2."));
    }
}

void setName(Answers& answers, const AnswerValue& value) {
    static const QRegularExpression pattern(
        R"(^([\p{L}\p{N}]([\p{L}\p{N}._ -]{0,62}[\p{L}\p{N}])?)?$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    answers.name = value.text().normalized(QString::NormalizationForm_C);
    if (!answers.name.contains(pattern) || answers.name.contains(device)) {
        value.reject(msg("\"%1\" becomes a folder's name, so it takes up to 64 letters and digits, "
                         "with spaces, dots or dashes between them. It cannot be %2."));
    }
}

void setIndexUrl(Answers& answers, const AnswerValue& value) {
    const bool isDefault = value.text().toLower() == "default";
    answers.indexUrl = isDefault ? "default" : withAccountEncoded(value.text());
    if (!isDefault && !value.text().isEmpty() && !isWebUrl(QUrl(answers.indexUrl))) {
        value.reject(msg("\"%1\" is \"default\" or an http or https address, not %2."));
    }
}

void setModelMirror(Answers& answers, const AnswerValue& value) {
    if (value.text().isEmpty() || value.text().toLower() == "default") {
        answers.modelMirror = value.text().toLower();
        return;
    }
    const QUrl url(withAccountEncoded(value.text()));
    if (!isWebUrl(url)) {
        value.reject(msg("\"%1\" is \"default\" or an http or https address, not %2."));
    } else if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        value.reject(msg("\"%1\" is stored in the environment, so its address cannot have a user "
                         "name, a password or a query."));
    } else {
        answers.modelMirror = url.toString(QUrl::FullyEncoded);
        answers.modelMirror.remove(QRegularExpression("/+$"));
    }
}

void setBundle(Answers& answers, const AnswerValue& value) {
    static const QRegularExpression webScheme("^https?:",
                                              QRegularExpression::CaseInsensitiveOption);
    if (!value.text().contains(webScheme)) {
        answers.bundle = value.path();
        return;
    }
    answers.bundle = withAccountEncoded(value.text());
    if (!isWebUrl(QUrl(answers.bundle))) {
        value.reject(msg("\"%1\" is a folder or an http or https address, not %2."));
    }
}

void setTuning(Answers& answers, const AnswerValue& value) {
    answers.tuning.clear();
    for (const JsonReader& item : value.items()) {
        if (!item.text().isEmpty() && !addTuningChoice(answers.tuning, item.text())) {
            item.reject(msg("\"%1\" cannot be %2. \"gpuready tune\" lists the settings, and the "
                            "values that each variable takes."));
        }
    }
}

void setFrom(Answers& answers, const AnswerValue& value) {
    answers.from.clear();
    for (const QString& typed : value.texts()) {
        answers.from.append(value.path(typed));
    }
}

void setTrustFiles(Answers& answers, const AnswerValue& value) {
    for (const JsonReader& item : value.items()) {
        answers.trustFiles.append(item.text().toLower());
        if (!isSha256(answers.trustFiles.last())) {
            item.reject(msg("\"%1\" must be 64 hexadecimal digits, not %2."));
        }
    }
}

void setFiles(Answers& answers, const AnswerValue& value) {
    answers.files.clear();
    QStringList names;
    for (const JsonReader& item : value.items()) {
        item.allowOnly({"from", "to"});
        const WantedFiles files{value.path(item["from"].required().text()),
                                item["to"].required().text()};
        if (files.name().isEmpty() || files.to.isEmpty()) {
            item.reject(msg("\"%1\" needs a path in both \"from\" and \"to\"."));
        } else if (names.contains(files.name(), Qt::CaseInsensitive)) {
            item["from"].reject(msg(
                "\"%1\" is %2, and an earlier one has the same last name. Rename one of them."));
        }
        names.append(files.name());
        answers.files.push_back(files);
    }
}

void setHideDriverUpdates(Answers& answers, const AnswerValue& value) {
    if (!value.isFlag() && value.isAuto()) {
        answers.hideDriverUpdates.reset();
    } else {
        answers.hideDriverUpdates = value.flag();
    }
}

void checkFormat(Answers& /*answers*/, const AnswerValue& value) {
    if (value.number() != 1) {
        value.reject(msg("\"%1\" is %2, which needs a newer GPU Ready."));
    }
}

using AnswerSetter = void (*)(Answers&, const AnswerValue&);

const QMap<QString, AnswerSetter>& answerSetters() {
    using A = Answers;
    using V = const AnswerValue&;
    static const QMap<QString, AnswerSetter> setters{
        {"format", checkFormat},
        {"name", setName},
        {"stack", setStack},
        {"nearest_version", [](A& a, V v) { a.nearestVersion = v.flag(); }},
        {"accelerator",
         [](A& a, V v) { a.accelerator = v.named<A::Accelerator>(acceleratorNames); }},
        {"driver", setDriver},
        {"clean_driver_install", [](A& a, V v) { a.cleanDriverInstall = v.flag(); }},
        {"cuda", [](A& a, V v) { a.cuda = v.isAuto() ? Version() : v.version(); }},
        {"cuda_scope", [](A& a, V v) { a.cudaScope = v.named<A::CudaScope>(scopeNames); }},
        {"python", setPython},
        {"dir", [](A& a, V v) { a.dir = v.path(); }},
        {"location", [](A& a, V v) { a.location = v.path(); }},
        {"environment",
         [](A& a, V v) { a.environment = v.named<A::Environment>(environmentNames); }},
        {"packages", setPackages},
        {"requirements", [](A& a, V v) { a.requirementsFile = v.path(); }},
        {"project", [](A& a, V v) { a.project = v.path(); }},
        {"as_of", setAsOf},
        {"project_index",
         [](A& a, V v) { a.projectIndex = v.named<A::IndexConsent>(indexConsentNames); }},
        {"lock", [](A& a, V v) { a.lockFile = v.path(); }},
        {"from", setFrom},
        {"trust_files", setTrustFiles},
        {"accept_licenses", [](A& a, V v) { a.acceptLicenses = v.flag(); }},
        {"mirror", [](A& a, V v) { a.mirror = v.isAuto() ? QString() : v.text().toLower(); }},
        {"index_url", setIndexUrl},
        {"bundle", setBundle},
        {"model_mirror", setModelMirror},
        {"hide_driver_updates", setHideDriverUpdates},
        {"exclude_all_driver_updates", [](A& a, V v) { a.excludeAllDriverUpdates = v.flag(); }},
        {"tuning", setTuning},
        {"reboot",
         [](A& a, V v) {
             a.rebootAutomatically = v.choice({"never", "auto"}) == "auto";
         }},
        {"result_dir", [](A& a, V v) { a.resultDir = v.path(); }},
        {"files", setFiles},
    };
    return setters;
}

template <typename Enum> QString nameOf(Enum value, const QStringList& names) {
    return names.value(static_cast<qsizetype>(value));
}

QString textOrAuto(const QString& text) {
    return text.isEmpty() ? "auto" : text;
}

} // namespace

QStringList answerKeys() {
    return answerSetters().keys();
}

void setAnswer(Answers& answers, const QString& key, const JsonReader& value,
               const QString& folder) {
    answerSetters()[key](answers, {value, folder});
}

Result<> overrideAnswer(Answers& answers, const QString& key, const Json& value) {
    const Json object{{key.toStdString(), value}};
    const JsonReader root(object);
    setAnswer(answers, key, root[key], QDir::currentPath());
    if (root.problem().isEmpty()) {
        return {};
    }
    return fail(Failure::Input, error_code::badArgument, root.problem(),
                msg("Correct it, or leave it out to take the default."));
}

Result<Answers> answersFromJson(const Json& json) {
    Answers answers;
    for (const QString& key : JsonReader(json).keys()) {
        if (const Json& value = json[key.toStdString()];
            !value.is_null() && answerSetters().contains(key)) {
            TRY(overrideAnswer(answers, key, value));
        }
    }
    return answers;
}

Result<Answers> withOfferTaken(Answers answers, const Offer& offer) {
    for (const auto& [key, value] : offer.answers) {
        TRY(overrideAnswer(answers, key, value));
    }
    return answers;
}

Json answersJson(const Answers& answers) {
    QStringList packages;
    for (const Requirement& requirement : answers.packages) {
        packages.append(withoutPasswords(requirement.text()));
    }
    Json files = Json::array();
    for (const WantedFiles& each : answers.files) {
        files.push_back({{"from", nativePath(each.from)}, {"to", each.to}});
    }
    const Version& version = answers.stackVersion;
    return {
        {"format", 1},
        {"name", textOrNull(answers.name)},
        {"stack", textOrNull(answers.stack + (version.isEmpty() ? "" : "==" + version.text()))},
        {"nearest_version", answers.nearestVersion},
        {"accelerator", nameOf(answers.accelerator, acceleratorNames)},
        {"driver", nameOf(answers.driver, driverNames) + answers.driverVersion.text()},
        {"clean_driver_install", answers.cleanDriverInstall},
        {"cuda", textOrAuto(answers.cuda.text())},
        {"cuda_scope", nameOf(answers.cudaScope, scopeNames)},
        {"python", textOrAuto(answers.interpreter.isEmpty() ? answers.python.text()
                                                            : nativePath(answers.interpreter))},
        {"dir", textOrNull(nativePath(answers.dir))},
        {"location", textOrNull(nativePath(answers.location))},
        {"environment", nameOf(answers.environment, environmentNames)},
        {"packages", packages},
        {"requirements", textOrNull(nativePath(answers.requirementsFile))},
        {"project", textOrNull(nativePath(answers.project))},
        {"as_of", nameOf(answers.dating, datingNames) + answers.asOf.toString(Qt::ISODate)},
        {"project_index", nameOf(answers.projectIndex, indexConsentNames)},
        {"lock", textOrNull(nativePath(answers.lockFile))},
        {"from", answers.from},
        {"trust_files", answers.trustFiles},
        {"accept_licenses", answers.acceptLicenses},
        {"mirror", textOrAuto(answers.mirror)},
        {"index_url", textOrNull(shownAddress(answers.indexUrl))},
        {"bundle", textOrNull(shownAddress(answers.bundle))},
        {"model_mirror", textOrNull(answers.modelMirror)},
        {"hide_driver_updates",
         answers.hideDriverUpdates ? Json(*answers.hideDriverUpdates) : Json("auto")},
        {"exclude_all_driver_updates", answers.excludeAllDriverUpdates},
        {"tuning", answers.tuning},
        {"reboot", answers.rebootAutomatically ? "auto" : "never"},
        {"result_dir", textOrNull(nativePath(answers.resultDir))},
        {"files", files},
    };
}

} // namespace gpuready
