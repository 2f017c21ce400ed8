#include "core/python/environment/receipt.h"

#include "core/base/files/files.h"
#include "core/journal/changes.h"

#include <QDir>

#include <ranges>

namespace gpuready {
namespace {

constexpr int receiptFormat = 1;

/// A project that holds its environment is renamed with it.
QString projectOf(const Json& receipt, const PythonEnvironment& environment) {
    QString project = QDir::fromNativeSeparators(member<QString>(receipt, "project"));
    if (project.isEmpty()) {
        return project;
    }
    const QDir madeIn(QDir::fromNativeSeparators(member<QString>(receipt.at("answers"), "dir")));
    const QString beside =
        QDir::cleanPath(QDir(environment.folder).filePath(madeIn.relativeFilePath(project)));
    return !QFileInfo::exists(project) && QFileInfo::exists(beside) ? beside : project;
}

ProvenComponent componentIn(const Json& json) {
    return {json.at("stack").get<QString>(),
            json.at("framework").at("version").get<Version>(),
            json.at("framework").at("build").get<QString>(),
            json.at("task").get<VerificationTask>(),
            json.at("verification"),
            member<bool>(json, "meant_for_cpu")};
}

Json componentJson(const ProvenComponent& component) {
    return {{"stack", component.stack},
            {"framework", {{"version", component.version}, {"build", component.build}}},
            {"task", component.task},
            {"verification", component.verification},
            {"meant_for_cpu", component.isMeantForCpu}};
}

} // namespace

QString receiptPath(const PythonEnvironment& environment) {
    return environment.folder + "/gpuready-receipt.json";
}

std::optional<Receipt> readReceipt(const PythonEnvironment& environment) {
    const Json json = parseJson(fileContents(receiptPath(environment)));
    try {
        if (json.at("format") != receiptFormat) {
            return std::nullopt;
        }
        std::vector components{componentIn(json)};
        for (const Json& other : member<Json>(json, "other_components")) {
            components.push_back(componentIn(other));
        }
        // 0.1.0 wrote no "pins": its "requirements" are all that is known of them.
        return Receipt{json.at("answers"),
                       components,
                       json.at("cuda_scope").get<QString>(),
                       json.at("requirements").get<QStringList>(),
                       json.at("lock").get<Lock>(),
                       member<QStringList>(json, "soft_pins"),
                       member<bool>(json, "cpu_asked_for"),
                       projectOf(json, environment),
                       member<QStringList>(json, "project_lines"),
                       member(json, "pins", json.at("requirements").get<QStringList>()),
                       member<ImportTask>(json, "import_task"),
                       member<std::vector<TriedImport>>(json, "imports"),
                       member<std::vector<LeftOut>>(json, "left_out"),
                       member<QStringList>(json, "left_out_on_reading"),
                       QDir::fromNativeSeparators(member<QString>(json, "unpacked_in"))};
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

Answers answersInReceiptOf(const PythonEnvironment& environment) {
    const auto receipt = readReceipt(environment);
    return receipt ? answersFromJson(receipt->answers).value_or(Answers()) : Answers();
}

Result<> writeReceipt(Journal& journal, const PythonEnvironment& environment, Receipt receipt) {
    // An environment is often shared or copied, so it keeps no password or token.
    for (LockedPackage& package : receipt.lock) {
        package.file.listedOn.clear();
        for (QUrl& url : package.file.urls) {
            url = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
        }
    }
    Json json{
        {"format", receiptFormat}, {"written_by", GPUREADY_VERSION}, {"answers", receipt.answers}};
    json.update(componentJson(receipt.main()));
    for (const ProvenComponent& other : receipt.components | std::views::drop(1)) {
        json["other_components"].push_back(componentJson(other));
    }
    json.update({{"cuda_scope", receipt.cudaScope},
                 {"requirements", receipt.requirements},
                 {"soft_pins", receipt.softPins},
                 {"cpu_asked_for", receipt.cpuWasAskedFor},
                 {"project", textOrNull(nativePath(receipt.project))},
                 {"unpacked_in", textOrNull(nativePath(receipt.unpackedIn))},
                 {"project_lines", receipt.projectLines},
                 {"pins", receipt.pins},
                 {"import_task", receipt.importTask},
                 {"imports", receipt.imports},
                 {"left_out", receipt.leftOut},
                 {"left_out_on_reading", receipt.leftOutOnReading},
                 {"lock", receipt.lock}});
    return changeFile(journal, receiptPath(environment), jsonDocument(json));
}

} // namespace gpuready
