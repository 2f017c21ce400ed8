#include "core/install/steps/relink_venv_step.h"

#include "core/base/files/files.h"
#include "core/journal/changes.h"
#include "core/python/environment/own_files.h"
#include "core/python/environment/venv_files.h"
#include "core/python/environment/venv_module.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

/// The lines that name the old Python are venv's to change. Any other that it left out comes back.
QByteArray withLinesKept(QByteArray settings, const QByteArray& old) {
    for (const QByteArray& line : old.split('\n')) {
        const QByteArray key = line.split('=').first().trimmed();
        if (!key.isEmpty() && !('\n' + settings).contains('\n' + key + " =")) {
            settings += line + '\n';
        }
    }
    return settings;
}

} // namespace

RelinkVenvStep RelinkVenvStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>(), params.at("interpreter").get<QString>()};
}

Json RelinkVenvStep::toJson() const {
    return {{"folder", folder}, {"interpreter", interpreter}};
}

bool RelinkVenvStep::isDone(const Look& look) const {
    return runsItsOwnPython(folder, look.stop);
}

Result<> RelinkVenvStep::apply(StepContext& context) const {
    static const QRegularExpression seesSystem(R"(include-system-site-packages\s*=\s*true)");
    const auto environment = PythonEnvironment::at(folder);
    const QString settings = environment.folder + "/pyvenv.cfg";
    const QByteArray old = fileContents(settings);
    OwnFiles own = OwnFiles::in(environment.folder);
    const bool wasUnedited = own.proves(settings);
    QStringList options{"--upgrade", "--without-pip"};
    if (QString::fromUtf8(old).contains(seesSystem)) {
        options.append("--system-site-packages");
    }
    TRY(runVenvModule(interpreter, folder, options, context.supervision.stop));
    // Only venv knows what it writes, so the change is made again with the journal.
    const FileToWrite relinked{settings, withLinesKept(fileContents(settings), old)};
    TRY(writeFile(settings, old));
    TRY(changeFile(context.journal, settings, relinked.contents));
    if (!own.has(settings)) {
        return {};
    }
    // The new links outlast an undo, so their record does too.
    for (const QFileInfo& python : entriesIn(QFileInfo(environment.interpreter).path())) {
        if (python.fileName().startsWith("python") &&
            (isLink(python) || own.has(python.filePath()))) {
            own.add(python.filePath());
        }
    }
    TRY(own.save());
    if (wasUnedited) {
        own.add(relinked);
    }
    return changeFile(context.journal, own.recordPath(), own.record().contents);
}

} // namespace gpuready
