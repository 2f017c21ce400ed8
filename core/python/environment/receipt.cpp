#include "core/python/environment/receipt.h"

#include "core/base/files/files.h"
#include "core/journal/changes.h"

#include <QDir>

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
        return Receipt{json.at("answers"),
                       json.at("stack").get<QString>(),
                       json.at("framework").at("version").get<Version>(),
                       json.at("framework").at("build").get<QString>(),
                       member<QString>(json, "cuda_scope", "wheel"),
                       json.at("requirements").get<QStringList>(),
                       json.at("lock").get<Lock>(),
                       json.at("task").get<VerificationTask>(),
                       json.at("verification"),
                       member<QStringList>(json, "soft_pins"),
                       member<bool>(json, "cpu_asked_for"),
                       projectOf(json, environment),
                       member<QStringList>(json, "project_lines"),
                       member(json, "pins", json.at("requirements").get<QStringList>())};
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
    return changeFile(
        journal, receiptPath(environment),
        jsonDocument(
            {{"format", receiptFormat},
             {"written_by", GPUREADY_VERSION},
             {"answers", receipt.answers},
             {"stack", receipt.stack},
             {"framework", {{"version", receipt.frameworkVersion}, {"build", receipt.build}}},
             {"cuda_scope", receipt.cudaScope},
             {"requirements", receipt.requirements},
             {"soft_pins", receipt.softPins},
             {"cpu_asked_for", receipt.cpuWasAskedFor},
             {"project", textOrNull(nativePath(receipt.project))},
             {"project_lines", receipt.projectLines},
             {"pins", receipt.pins},
             {"task", receipt.task},
             {"verification", receipt.verification},
             {"lock", receipt.lock}}));
}

} // namespace gpuready
