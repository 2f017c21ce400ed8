#include "core/model/machine/find_pythons.h"

#include "core/base/files/files.h"
#include "core/base/threads.h"
#include "core/platform/process.h"

#include <QDir>

namespace gpuready {

Result<PythonInstall> inspectPython(const QString& interpreter, const std::stop_token& stop) {
    const QString script = QString::fromUtf8(fileContents(":/probes/describe_python.py"));
    const ProcessOutcome outcome =
        TRY(runProcess({interpreter, {"-I", "-B", "-c", script}, std::chrono::seconds(30)}, stop));
    // The reply is the last line, since a sitecustomize may print before it.
    const Json reply = parseJson(outcome.output.trimmed().split('\n').last());
    if (!outcome.succeeded() || !reply.contains("version")) {
        return fail(Failure::Input, error_code::badPython,
                    msg("%1 is not a working Python 3.").with(nativePath(interpreter)),
                    msg("Name another interpreter, or a version such as 3.12."),
                    outcome.explanation());
    }
    auto sites = member<QStringList>(reply, "site");
    std::ranges::transform(sites, sites.begin(), QDir::cleanPath);
    return PythonInstall{member<Version>(reply, "version"),
                         QDir::cleanPath(member<QString>(reply, "interpreter")),
                         member<int>(reply, "bits") == 64,
                         member<bool>(reply, "conda"),
                         member<bool>(reply, "free_threaded"),
                         sites,
                         member<QString>(reply, "platform") == "win-arm64"};
}

std::vector<PythonInstall> findPythons(const QStringList& candidates, const std::stop_token& stop) {
    std::vector<std::optional<PythonInstall>> inspected(
        static_cast<std::size_t>(candidates.size()));
    forEachInParallel(inspected.size(), 8, [&](std::size_t index) {
        if (auto python = inspectPython(candidates[static_cast<qsizetype>(index)], stop)) {
            inspected[index] = std::move(*python);
        }
    });
    std::vector<PythonInstall> pythons;
    QStringList seen;
    for (const auto& python : inspected) {
        if (!python) {
            continue;
        }
        const QString target = QFileInfo(python->interpreter).canonicalFilePath();
        if (!seen.contains(target)) {
            seen.append(target);
            pythons.push_back(*python);
        }
    }
    return pythons;
}

} // namespace gpuready
