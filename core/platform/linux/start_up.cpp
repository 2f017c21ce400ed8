#include "core/platform/start_up.h"

#include "core/base/files/files.h"

#include <QDir>
#include <QStandardPaths>

#include <array>
#include <pwd.h>
#include <unistd.h>

// The unit and its link are all that "systemctl --user enable" would leave, and writing them needs
// no running session.

namespace gpuready {
namespace {

// On a stop, only GPU Ready is told, and gives the script Ctrl-C and time to save. The output is in
// the job's own log.
constexpr const char* unitPattern = R"([Unit]
Description=GPU Ready job %1

[Service]
Type=exec
ExecStart=%2
KillMode=mixed
TimeoutStopSec=120
SuccessExitStatus=130
StandardOutput=null
StandardError=null

[Install]
WantedBy=default.target
)";

QString unitLinkOf(const QString& name) {
    const QFileInfo unit(startUpPlaceOf(name));
    return unit.path() + "/default.target.wants/" + unit.fileName();
}

QString unitWord(QString text) {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('%', "%%");
    return '"' + text + '"';
}

QByteArray unitOf(const StartUpEntry& entry) {
    // systemd expands variables in the arguments, but not in the program's path.
    QString command = unitWord(entry.program);
    for (const QString& argument : entry.arguments) {
        command += ' ' + unitWord(argument).replace('$', "$$");
    }
    return QString(unitPattern).arg(entry.name, command).toUtf8();
}

bool userLingers() {
    passwd account{};
    passwd* found = nullptr;
    std::array<char, 16384> texts{};
    getpwuid_r(geteuid(), &account, texts.data(), texts.size(), &found);
    return found != nullptr &&
           QFileInfo::exists("/var/lib/systemd/linger/" + QString::fromUtf8(account.pw_name));
}

} // namespace

QString startUpPlaceOf(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           "/systemd/user/gpuready-" + name + ".service";
}

StartsAt whenItStarts(const QString& name) {
    if (!QFileInfo::exists(unitLinkOf(name))) {
        return StartsAt::Never;
    }
    return userLingers() ? StartsAt::Boot : StartsAt::SignIn;
}

std::vector<Message> startUpAdvice(StartsAt when) {
    std::vector<Message> advice;
    if (when == StartsAt::SignIn) {
        advice.push_back(msg("It also stops when you sign out. To have it run from boot with "
                             "nobody signed in, run: loginctl enable-linger"));
    }
    if (!QFileInfo::exists("/run/systemd/system")) {
        advice.push_back(msg("systemd is not running on this computer, so nothing will start the "
                             "job until it is."));
    }
    return advice;
}

bool isRegistered(const StartUpEntry& entry) {
    return whenItStarts(entry.name) != StartsAt::Never &&
           fileContents(startUpPlaceOf(entry.name)) == unitOf(entry);
}

Result<> registerStartUp(const StartUpEntry& entry) {
    QFile unit(startUpPlaceOf(entry.name));
    const QString link = unitLinkOf(entry.name);
    TRY(writeFile(unit.fileName(), unitOf(entry)));
    TRY(makeFolder(QFileInfo(link).path()));
    QFile::remove(link);
    if (!unit.link(link)) {
        return writeFailure(unit);
    }
    return {};
}

Result<> unregisterStartUp(const QString& name) {
    for (const QString& path : {unitLinkOf(name), startUpPlaceOf(name)}) {
        if (!QFile::remove(path) && QFileInfo::exists(path)) {
            return fileInUse(path);
        }
    }
    return {};
}

Result<std::optional<int>> runAgainWithRightsOfUserOnly() {
    return std::nullopt; // A user unit has its user's rights and no others.
}

} // namespace gpuready
