#include "core/python/packages/bytecode.h"

#include "core/base/files/files.h"
#include "core/base/files/whole_file.h"
#include "core/base/log.h"
#include "core/base/threads.h"
#include "core/python/packages/shared_files.h"
#include "core/python/verify/stack_runner.h"

#include <QFileInfo>
#include <QThread>

#include <algorithm>

namespace gpuready {
namespace {

Result<ProcessOutcome> runCompiler(const PythonEnvironment& environment, const Json& request,
                                   const std::stop_token& stop) {
    const Scratch scratch = TRY(Scratch::make());
    TRY(scratch.write("request.json", jsonLine(request)));
    return runProbe(environment, scratch, {"compile_modules.py", std::chrono::minutes(30)}, stop);
}

/// Where Python looks for the bytecode of `source`, which ends in ".py".
QString bytecodeOf(const QString& source, const Version& python) {
    const qsizetype nameStart = source.lastIndexOf('/') + 1;
    return source.left(nameStart) + "__pycache__/" + source.mid(nameStart).chopped(3) +
           ".cpython-" + QString(python.text()).remove('.') + ".pyc";
}

} // namespace

void compileModules(const PythonEnvironment& environment, const QStringList& folders,
                    const QStringList& modules, const std::stop_token& stop) {
    // One thread is left for the downloads, or for the user.
    const auto parts = static_cast<std::size_t>(std::clamp(QThread::idealThreadCount() - 1, 1, 4));
    forEachInParallel(parts, parts, [&](std::size_t part) {
        const auto outcome = runCompiler(
            environment,
            {{"folders", folders}, {"modules", modules}, {"part", part}, {"parts", parts}}, stop);
        if (!outcome || !outcome->succeeded()) {
            logLine("byte-compiling failed, and is left to the first import");
        }
    });
}

QStringList uncompiledModulesOf(const UnpackedWheel& wheel, const Version& python) {
    QStringList modules;
    for (const QString& file : wheel.files.keys()) {
        if (file.endsWith("/__init__.py") && file.count('/') == 1 &&
            !QFileInfo::exists(wheel.pathOf(bytecodeOf(file, python)))) {
            modules.append(file.section('/', 0, 0));
        }
    }
    return modules;
}

qint64 sourceBytesOf(const UnpackedWheel& wheel) {
    qint64 bytes = 0;
    for (auto file = wheel.files.cbegin(); file != wheel.files.cend(); ++file) {
        bytes += file.key().endsWith(".py") ? file.value() : 0;
    }
    return bytes;
}

void copyBytecode(const UnpackedWheel& wheel, const PythonEnvironment& environment) {
    const Version python = environment.pythonVersion();
    const QString site = environment.sitePackages() + '/';
    QStringList sources = wheel.files.keys();
    sources.removeIf([](const QString& it) { return !it.endsWith(".py"); });
    forEachInParallel(static_cast<std::size_t>(sources.size()), 4, [&](std::size_t at) {
        const QString& source = sources.at(static_cast<qsizetype>(at));
        const QString bytecode = bytecodeOf(source, python);
        const QString copy = site + bytecode + unfinishedSuffix;
        // Half a file would fail every import, so each appears whole.
        if (QFileInfo(wheel.pathOf(bytecode)).lastModified() == wheel.stamp &&
            QFileInfo::exists(site + source) && makeFolder(QFileInfo(copy).path()) &&
            copyWithDate(wheel.pathOf(bytecode), copy) && !movePath(copy, site + bytecode)) {
            QFile::remove(copy);
        }
    });
}

} // namespace gpuready
