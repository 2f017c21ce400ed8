#include "core/python/environment/model_places.h"

#include "core/base/files/files.h"
#include "core/python/environment/start_up_lines.h"

namespace gpuready {
namespace {

constexpr QByteArrayView modelMirrorHeading = "# Written by GPU Ready. Model mirror: ";

} // namespace

FileToWrite modelMirrorFile(const PythonEnvironment& environment, const QString& mirror) {
    QByteArray lines = modelMirrorHeading.toByteArray() + mirror.toLatin1() + '\n';
    if (!mirror.isEmpty()) {
        lines +=
            "import os; os.environ.setdefault(\"HF_ENDPOINT\", " + asPythonText(mirror) + ")\n";
        // Xet would fetch the files themselves from Hugging Face's own hosts.
        lines += "import os; os.environ.setdefault(\"HF_HUB_DISABLE_XET\", \"1\")\n";
    }
    return {environment.sitePackages() + "/gpuready-model-mirror.pth", lines};
}

QString modelMirrorOf(const PythonEnvironment& environment) {
    const QByteArray first =
        fileContents(modelMirrorFile(environment, {}).path).split('\n').first();
    if (!first.startsWith(modelMirrorHeading)) {
        return {};
    }
    return QString::fromLatin1(first.mid(modelMirrorHeading.size())).trimmed();
}

FileToWrite modelCacheFile(const PythonEnvironment& environment, const QString& folder) {
    const QByteArray parent = asPythonText(nativePath(QFileInfo(folder).path()));
    const Json facts = parseJson(fileContents(":/environments/model_caches.json"));
    QByteArray lines = "# Written by GPU Ready. It says where downloaded models are kept.\n";
    for (const Json& cache : facts["caches"]) {
        const auto names = member<QStringList>(cache, "set");
        const QByteArray place =
            asPythonText(nativePath(folder + '/' + member<QString>(cache, "folder")));
        lines += "import os; any(map(os.environ.get, " +
                 jsonLine(names + member<QStringList>(cache, "unless")).trimmed() +
                 ")) or not os.path.isdir(" + parent + ") or os.environ.update(dict.fromkeys(" +
                 jsonLine(names).trimmed() + ", " + place + "))\n";
    }
    return {environment.sitePackages() + "/gpuready-model-cache.pth", lines};
}

} // namespace gpuready
