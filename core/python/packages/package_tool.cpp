#include "core/python/packages/package_tool.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/model/project/requirement.h"
#include "core/platform/elevation.h"
#include "core/platform/process.h"
#include "core/platform/system.h"
#include "core/python/environment/child_process.h"
#include "core/python/packages/tool_process.h"

#include <QDir>
#include <QScopeGuard>

namespace gpuready {
namespace {

/// Wheels are asked for by name, so that `pip freeze` lists no paths into our cache.
QStringList wheelLines(const std::vector<PackageFile>& wheels) {
    QStringList lines =
        sourceLines({}, {QUrl::fromLocalFile(QFileInfo(wheels.front().path).path())});
    for (const PackageFile& wheel : wheels) {
        lines.append(wheel.name + "==" + wheel.version);
    }
    return lines;
}

QStringList sourceArchiveLines(const std::vector<PackageFile>& archives, const QString& index) {
    QStringList lines = sourceLines(index, {});
    for (const PackageFile& archive : archives) {
        lines.append(archive.name + " @ " + encoded(QUrl::fromLocalFile(archive.path)));
    }
    return lines;
}

QMap<QString, QString> versionsFromUv(const QByteArray& output) {
    QMap<QString, QString> versions;
    for (const QString& line : QString::fromUtf8(output).split('\n')) {
        if (line.contains("==")) {
            versions[line.section("==", 0, 0)] = line.section("==", 1).trimmed();
        }
    }
    return versions;
}

QMap<QString, QString> versionsFromPip(const QByteArray& output) {
    QMap<QString, QString> versions;
    const Json report = parseJson(output);
    for (const JsonReader& item : JsonReader(report)["install"].items()) {
        versions[normalisedPackageName(item["metadata"]["name"].text())] =
            item["metadata"]["version"].text();
    }
    return versions;
}

Result<> installLines(const PackageTool& tool, const PythonEnvironment& environment,
                      const QStringList& lines, const QString& index, const std::stop_token& stop) {
    const Scratch scratch = TRY(Scratch::make());
    // uv leaves its lock there, and lets every user write to it.
    const auto removeLock = qScopeGuard([&] { QFile::remove(environment.folder + "/.lock"); });
    QStringList arguments{"install", "--no-deps", "-r", "requirements.txt"};
    if (tool.uv.isEmpty()) {
        arguments << "--force-reinstall";
    } else {
        arguments << "--reinstall"
                  << "--link-mode"
                  << "copy";
    }
    const ProcessOutcome outcome =
        TRY(runTool(tool, environment.interpreter, arguments, lines, index, scratch, stop));
    if (!outcome.succeeded()) {
        return fail(Failure::Step, error_code::installFailed,
                    msg("The packages could not be installed into %1.")
                        .with(nativePath(environment.folder)),
                    msg("Close any Python that runs from there, check that the drive has free "
                        "space, and run it again."),
                    outcome.explanation());
    }
    return {};
}

} // namespace

Result<QMap<QString, QString>> PackageTool::pickVersions(const QString& interpreter,
                                                         const VersionQuery& query,
                                                         const std::stop_token& stop) const {
    const Scratch scratch = TRY(Scratch::make());
    QStringList arguments;
    if (uv.isEmpty()) {
        arguments += {"install", "--dry-run", "--ignore-installed", "--quiet"};
        arguments += {"--report", "-", "--target", "unused", "-r"};
    } else {
        // uv starts from the versions in the file that it is about to write.
        QString pins;
        for (auto it = query.installed.cbegin(); it != query.installed.cend(); ++it) {
            pins += it.key() + "==" + it.value() + '\n';
        }
        TRY(scratch.write("pins.txt", pins.toUtf8()));
        arguments += {"compile", "--output-file", "pins.txt", "--no-header", "--no-annotate"};
        arguments << "--python-version" << query.target.python.text();
        arguments << "--python-platform" << uvPlatform(query.target);
    }
    arguments << "requirements.txt";
    if (!query.constraints.isEmpty()) {
        TRY(scratch.write("constraints.txt", query.constraints.join('\n').toUtf8()));
        arguments << "--constraint=constraints.txt";
    }
    if (!query.allowSource) {
        arguments << "--only-binary"
                  << ":all:";
    }
    const ProcessOutcome outcome = TRY(runTool(
        *this, interpreter, arguments, sourceLines(query.index, query.folders) + query.requirements,
        query.index, scratch, stop));
    auto versions = uv.isEmpty() ? versionsFromPip(outcome.output) : versionsFromUv(outcome.output);
    if (outcome.succeeded() && !versions.isEmpty()) {
        return versions;
    }
    if (outcome.errors.contains("No solution found") ||
        outcome.errors.contains("ResolutionImpossible") ||
        outcome.errors.contains("No matching distribution")) {
        return fail(Failure::NoFit, error_code::noSolution,
                    msg("No set of package versions meets every requirement."),
                    msg("Check the name and version of the package named above, or leave its "
                        "version out."),
                    outcome.explanation());
    }
    return fail(Failure::Step, error_code::resolveFailed,
                msg("The package versions could not be worked out."),
                msg("Check the connection and run it again, or try another mirror."),
                outcome.explanation());
}

Result<> PackageTool::installWheels(const PythonEnvironment& environment,
                                    const std::vector<PackageFile>& wheels,
                                    const std::stop_token& stop) const {
    return installLines(*this, environment, wheelLines(wheels), {}, stop);
}

Result<> PackageTool::installSources(const PythonEnvironment& environment,
                                     const std::vector<PackageFile>& archives, const QString& index,
                                     const std::stop_token& stop) const {
    return installLines(*this, environment, sourceArchiveLines(archives, index), index, stop);
}

Result<ProcessOutcome> PackageTool::installInto(const QString& folder, const QString& interpreter,
                                                const ToolsQuery& query,
                                                const std::stop_token& stop) const {
    const Scratch scratch = TRY(Scratch::make());
    QStringList arguments{"install", "-r", "requirements.txt", "--constraint=constraints.txt"};
    arguments << "--target" << nativePath(folder);
    QStringList constraints = query.constraints;
    if (uv.isEmpty()) {
        // pip cannot leave a dependency out, but it can be held to the same version.
        for (auto it = query.present.cbegin(); it != query.present.cend(); ++it) {
            constraints.append(it.key() + "==" + it.value());
        }
        arguments << "--no-compile";
    } else if (!query.present.isEmpty()) {
        TRY(scratch.write("excludes.txt", query.present.keys().join('\n').toUtf8()));
        arguments << "--excludes=excludes.txt";
    }
    if (!uv.isEmpty() && query.asOf.isValid()) {
        arguments << "--exclude-newer=" + query.asOf.toString(Qt::ISODate);
        for (const QString& name : query.undated) {
            arguments << "--exclude-newer-package=" + name + "=false";
        }
    }
    TRY(scratch.write("constraints.txt", constraints.join('\n').toUtf8()));
    return runTool(*this, interpreter, arguments,
                   sourceLines(query.index, query.folders) + query.requirements, query.index,
                   scratch, stop);
}

Result<> PackageTool::uninstall(const PythonEnvironment& environment, const QStringList& packages,
                                const std::stop_token& stop) const {
    const Scratch scratch = TRY(Scratch::make());
    QStringList arguments{"uninstall", "-r", "requirements.txt"};
    if (uv.isEmpty()) {
        arguments.append("--yes");
    }
    const ProcessOutcome outcome =
        TRY(runTool(*this, environment.interpreter, arguments, packages, {}, scratch, stop));
    if (outcome.succeeded()) {
        return {};
    }
    return fail(Failure::Step, error_code::installFailed,
                msg("%1 could not be removed from %2.")
                    .with(packages.join(", "), nativePath(environment.folder)),
                msg("Close any Python that runs from there, and run it again."),
                outcome.explanation());
}

Result<QString> defaultIndexOf(const QString& interpreter, const std::stop_token& stop) {
    const QString script = QString::fromUtf8(fileContents(":/probes/run_pip.py"));
    const ProcessOutcome outcome = TRY(runProcess({interpreter,
                                                   {"-I", "-c", script, "--default-index"},
                                                   std::chrono::minutes(2),
                                                   cleanChildEnvironment()},
                                                  stop));
    QString index = QString::fromUtf8(outcome.output).trimmed().section('\n', -1);
    if (outcome.succeeded() && isWebUrl(index)) {
        return index;
    }
    return fail(
        Failure::Step, error_code::noPip,
        msg("%1 has no pip to name the default package index.").with(nativePath(interpreter)),
        msg("Install pip for it (on Debian and Ubuntu, python3-venv), or give --index-url."),
        outcome.explanation());
}

} // namespace gpuready
