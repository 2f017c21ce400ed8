#include "core/toolbox/export/export_formats.h"

#include "core/base/artifact.h"
#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/base/log.h"
#include "core/python/conda/conda.h"
#include "core/toolbox/export/published_hashes.h"

#include <algorithm>

namespace gpuready {
namespace {

constexpr const char* exportHeading = "# Written by \"gpuready env export\".";

QByteArray fileOfLines(const QStringList& lines) {
    return (QStringList(exportHeading) + lines).join('\n').toUtf8() + '\n';
}

/// The publisher's own address, which serves anyone anywhere. The default index needs no line.
QStringList indexOptions(const LockFile& lock, const InstalledFramework& framework,
                         const Catalog& catalog) {
    const auto official = std::ranges::find(catalog.mirrors, officialMirror, &Mirror::id);
    if (!framework.build || official == catalog.mirrors.end() ||
        !official->wheelSources.contains(framework.build->wheelSource) ||
        (framework.build->buildInVersion && framework.version.localTag().isEmpty())) {
        return {};
    }
    const WheelSource source = official->wheelSources[framework.build->wheelSource];
    return {(source.flat ? "--find-links " : "--extra-index-url ") +
            withoutPasswords(folderOfBuild(source, lock.build))};
}

QStringList pipLines(const LockFile& lock, const QStringList& leftOut) {
    QStringList lines;
    for (const PinnedPackage& package : lock.packages) {
        if (leftOut.contains(package.name)) {
            continue;
        }
        QString line = package.pin();
        if (package.onlyOn) {
            const QString system = package.onlyOn == OsFamily::Windows ? "win32" : "linux";
            line += " ; sys_platform == \"" + system + '"';
        }
        lines.append(line);
    }
    return lines;
}

QStringList notLockedLines(const LockFile& lock) {
    QStringList lines;
    for (const UnpinnedPackage& package : lock.notLocked) {
        lines.append(("# Left out (" + package.reason + "): " + package.name + ' ' + package.source)
                         .simplified());
    }
    return lines;
}

/// JSON's strings are YAML's too.
QString yamlText(const QString& text) {
    return QString::fromUtf8(jsonLine(Json(text))).trimmed();
}

QByteArray environmentYml(const LockFile& lock, const Inspection& inspection,
                          const QStringList& options) {
    QStringList channels;
    QStringList specs;
    for (const QFileInfo& record : condaRecords(inspection.environment)) {
        const Json json = parseJson(fileContents(record.filePath()));
        const JsonReader fields(json);
        specs.append(fields["name"].text() + '=' + fields["version"].text());
        // Only the channel's name, as in …/conda-forge/win-64/x.conda: the address may hold a
        // token.
        if (const QUrl url(fields["url"].text()); isWebUrl(url)) {
            const QString channel = url.path().section('/', -3, -3);
            channels.append(url.path().contains("/pkgs/") ? "defaults" : channel);
        }
    }
    channels.removeAll(QString());
    channels.removeDuplicates();
    if (channels.isEmpty()) {
        channels.append("conda-forge");
    }
    QStringList lines{"name: " + yamlText(lock.stack), "channels:"};
    for (const QString& channel : channels) {
        lines.append("  - " + yamlText(channel));
    }
    lines.append("dependencies:");
    QStringList leftOut = packagesOwnedByConda(inspection.environment).keys() << "pip";
    if (specs.isEmpty()) {
        specs.append("python=" + lock.python.text());
    }
    if (std::ranges::none_of(specs, [](const QString& it) { return it.startsWith("pip="); })) {
        specs.append("pip");
    }
    for (const QString& spec : specs) {
        lines.append("  - " + yamlText(spec));
    }
    const QStringList wheels = pipLines(lock, leftOut);
    if (!wheels.isEmpty()) {
        lines.append("  - pip:");
        for (const QString& line : options + wheels) {
            lines.append("      - " + yamlText(line));
        }
    }
    return fileOfLines(lines);
}

/// A container has only the driver, so a build that needs a CUDA Toolkit gets NVIDIA's wheels.
QStringList cudaLinesOfImage(const LockFile& lock, const InstalledFramework& framework,
                             const Catalog& catalog, std::vector<Message>& warnings) {
    if (!framework.build || framework.build->isCpu() ||
        (catalog.findStack(framework.id)->cudaInWheel && framework.build->cudaPackages.isEmpty())) {
        return {};
    }
    const Candidate& build = *framework.build;
    QStringList packages = build.cudaPackages;
    if (const Runtime* runtime =
            catalog.nvidia.runtimeFor(build.cuda, build.cudnn, OsFamily::Linux);
        runtime != nullptr && packages.isEmpty()) {
        packages = runtime->packages.onLinux;
    }
    if (packages.isEmpty()) {
        warnings.push_back(msg("The Dockerfile has no CUDA %1, because NVIDIA has no wheels of it.")
                               .with(build.cuda));
        return {};
    }
    return {"RUN pip install --no-cache-dir \\\n    \"" + packages.join("\" \\\n    \"") + '"',
            "RUN ls -d /usr/local/lib/python" + lock.python.text() +
                "/site-packages/nvidia/*/lib > /etc/ld.so.conf.d/nvidia-wheels.conf && ldconfig"};
}

QByteArray dockerfile(const LockFile& lock, const InstalledFramework& framework,
                      const Catalog& catalog, std::vector<Message>& warnings) {
    const auto& releases = catalog.findStack(framework.id)->releases;
    if (std::ranges::any_of(releases, [&](const Release& it) {
            return framework.version.startsWith(it.version.first(2)) && !it.exists.onLinux;
        })) {
        warnings.push_back(msg("The catalog has %1 %2 only for Windows, so the Dockerfile may need "
                               "another version.")
                               .with(framework.title, lock.frameworkVersion));
    }
    QStringList lines{"#   docker build -t " + lock.stack + " .",
                      "#   docker run --rm -it --gpus all --ipc=host " + lock.stack,
                      "FROM python:" + lock.python.text()};
    if (lock.find("opencv-python") != nullptr || lock.find("opencv-contrib-python") != nullptr) {
        lines.append("RUN apt-get update && apt-get install -y --no-install-recommends libgl1 && "
                     "rm -rf /var/lib/apt/lists/*");
    }
    lines << "COPY requirements.txt /tmp/requirements.txt"
          << "RUN pip install --no-cache-dir -r /tmp/requirements.txt"
          << cudaLinesOfImage(lock, framework, catalog, warnings) << "WORKDIR /workspace"
          << "CMD [\"bash\"]";
    return fileOfLines(lines);
}

} // namespace

ExportFormats exportFormats(const LockFile& lock, const Inspection& inspection,
                            const InstalledFramework& framework, const Catalog& catalog) {
    const QStringList options = indexOptions(lock, framework, catalog);
    ExportFormats formats;
    formats.files = {
        {"requirements.txt", fileOfLines(options + pipLines(lock, {"pip"}) + notLockedLines(lock))},
        {"environment.yml", environmentYml(lock, inspection, options)},
        {"Dockerfile", dockerfile(lock, framework, catalog, formats.warnings)}};
    return formats;
}

} // namespace gpuready
