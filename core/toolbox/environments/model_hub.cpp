#include "core/toolbox/environments/model_hub.h"

#include "core/fetch/http/http.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/plan/model_steps.h"
#include "core/python/environment/model_places.h"

namespace gpuready {
namespace {

/// A refusal or a page of any kind shows that the host can be reached.
bool hostAnswers(const QString& address, const std::stop_token& stop) {
    bool hasBody = false;
    const auto takeFirstBytes = [&](const HttpResponse&, QByteArrayView) {
        hasBody = true;
        return false;
    };
    const auto reply =
        httpGet({.url = address, .deadline = std::chrono::seconds(5)}, takeFirstBytes, stop);
    constexpr int firstServerError = 500; // A proxy that cannot reach the host answers with one.
    return hasBody || reply ||
           (reply.error().status > 0 && reply.error().status < firstServerError);
}

} // namespace

ModelHubState askModelHub(const Catalog& catalog, const std::stop_token& stop) {
    for (const Mirror& row : catalog.mirrors) {
        if (!row.modelHub.isEmpty()) {
            const bool hubAnswers = hostAnswers(row.modelHub, stop);
            return {row.modelHub, row.modelHubMirror, hubAnswers,
                    !hubAnswers && hostAnswers(row.modelHubMirror, stop)};
        }
    }
    return {};
}

QString modelMirrorToOffer(const PythonEnvironment& environment, const Answers& answers,
                           const Catalog& catalog, const std::stop_token& stop) {
    const bool hasChosen = !answers.modelMirror.isEmpty() ||
                           !modelMirrorOf(environment).isEmpty() ||
                           !qEnvironmentVariableIsEmpty("HF_ENDPOINT");
    const bool hasOneSource = !answers.indexUrl.isEmpty() || !answers.bundle.isEmpty();
    if (hasChosen || hasOneSource || !environment.metadataFolders().contains("huggingface-hub")) {
        return {};
    }
    const ModelHubState state = askModelHub(catalog, stop);
    return state.onlyMirrorAnswers ? state.mirror : QString();
}

Message modelSourceSentence(const QString& mirror) {
    return mirror.isEmpty() ? msg("This environment downloads models from Hugging Face itself.")
                            : msg("This environment downloads models from %1").with(mirror);
}

Message thirdPartyMirrorWarning(const QString& mirror) {
    return msg("%1 is a third party's mirror, and belongs to neither Hugging Face nor GPU Ready. "
               "If you sign in to Hugging Face, your token would go to it.")
        .with(mirror);
}

Result<Adjusted> setModelMirror(const PythonEnvironment& environment, const QString& mirror,
                                const Home& home) {
    const auto run = TRY(Run::start(home));
    return run->adjust("install --dir " + addressOf(environment) + " --model-mirror " +
                           (mirror.isEmpty() ? "default" : mirror),
                       {modelMirrorStep(environment.folder, mirror)});
}

} // namespace gpuready
