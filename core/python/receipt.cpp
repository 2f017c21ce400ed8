#include "core/python/receipt.h"

#include "core/base/files.h"
#include "core/journal/changes.h"

namespace gpuready {
namespace {

constexpr int receiptFormat = 1;

QString receiptPath(const PythonEnvironment& environment) {
    return environment.folder + "/gpuready-receipt.json";
}

} // namespace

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
                       member<QStringList>(json, "soft_pins")};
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
             {"task", receipt.task},
             {"verification", receipt.verification},
             {"lock", receipt.lock}}));
}

} // namespace gpuready
