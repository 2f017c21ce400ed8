#include "core/python/verify/verification.h"

#include "core/base/json/json_reader.h"
#include "core/python/verify/stack_runner.h"

namespace gpuready {
namespace {

using Expect = VerificationTask::Expect;

const QStringList expectationNames{"cpu", "cuda", "either"};

Result<ProvenDevice> judgeDevice(const JsonReader& device) {
    ProvenDevice proven{
        device["name"].text(), device["gpu"].flag(), {}, device["product_microseconds"].number()};
    for (const JsonReader& check : device["checks"].items()) {
        if (check["problem"].exists()) {
            return fail(Failure::Verification, error_code::wrongResult,
                        msg("The test computation failed on %1.").with(proven.name),
                        proven.isGpu ? msg("Close other programs that use the card, restart the "
                                           "computer, and run it again.")
                                     : freshStartHint(),
                        {verbatim(check["name"].text() + ": " + check["problem"].text())});
        }
        proven.checks.append(check["name"].text());
    }
    return proven;
}

Failed noGpuComputed(const JsonReader& report) {
    std::vector<Message> details;
    if (report["gpu_problem"].exists()) {
        details.push_back(verbatim(report["gpu_problem"].text()));
    }
    return fail(
        Failure::Verification, error_code::noGpu,
        msg("The framework computes on the CPU, but could not use the NVIDIA card."),
        qEnvironmentVariableIsSet("CUDA_VISIBLE_DEVICES")
            ? msg("CUDA_VISIBLE_DEVICES is set and may be hiding the card. Unset it and "
                  "run this again.")
            : msg("Restart the computer, check the driver with \"gpuready detect\", and run "
                  "this again."),
        details);
}

} // namespace

QString ProvenDevice::checksText() const {
    // The scripts name the checks in English, and a sentence's id is its English.
    QStringList names;
    for (const QString& check : checks) {
        names.append(translated(Message{check}));
    }
    return names.join(", ");
}

Result<Verification> verifyEnvironment(const PythonEnvironment& environment,
                                       const VerificationTask& task,
                                       const Supervision& supervision) {
    const Json json = TRY(runOnStack(environment, task, {{"verify_stack.py"}}, supervision));
    const JsonReader report(json);
    Verification verification{report["version"].text(), {}};
    for (const JsonReader& device : report["devices"].items()) {
        verification.devices.push_back(TRY(judgeDevice(device)));
    }
    if (task.expect == Expect::Cuda && !verification.onCuda()) {
        return noGpuComputed(report);
    }
    return verification;
}

void to_json(Json& json, const VerificationTask& task) {
    json = {{"scripts", task.scripts},
            {"expect", expectationNames[static_cast<qsizetype>(task.expect)]},
            {"capabilities_left_out", task.capabilitiesLeftOut},
            {"while_waiting", task.whileWaiting}};
}

void from_json(const Json& json, VerificationTask& task) {
    const auto expectation = expectationNames.indexOf(member<QString>(json, "expect"));
    task = {member<QStringList>(json, "scripts"),
            expectation < 0 ? Expect::Either : static_cast<Expect>(expectation),
            member<QList<Version>>(json, "capabilities_left_out"),
            member<Message>(json, "while_waiting")};
}

void from_json(const Json& json, Verification& verification) {
    const JsonReader fields(json);
    verification = {fields["framework_version"].text(), {}};
    for (const JsonReader& device : fields["devices"].items()) {
        verification.devices.push_back({device["name"].text(), device["gpu"].flag(),
                                        device["checks"].texts(),
                                        device["product_microseconds"].number()});
    }
}

void to_json(Json& json, const Verification& verification) {
    Json devices = Json::array();
    for (const ProvenDevice& device : verification.devices) {
        devices.push_back({{"name", device.name},
                           {"gpu", device.isGpu},
                           {"checks", device.checks},
                           {"product_microseconds", numberOrNull(device.productMicroseconds)}});
    }
    json = {{"verified_on", verification.onCuda() ? "cuda" : "cpu"},
            {"framework_version", verification.frameworkVersion},
            {"devices", devices}};
}

} // namespace gpuready
