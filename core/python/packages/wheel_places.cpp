#include "core/python/packages/wheel_places.h"

#include "core/base/text/ini.h"
#include "core/fetch/archive/entry_paths.h"
#include "core/platform/system.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpuready {
namespace {

/// The launchers that are made from a wheel's entry_points.txt.
QStringList launchersOf(const QByteArray& entryPoints, const PythonEnvironment& environment) {
    QStringList names;
    for (const IniEntry& entry : iniEntries(QString::fromUtf8(entryPoints))) {
        if (entry.section == "console_scripts" || entry.section == "gui_scripts") {
            names.append(entry.key);
        }
    }
    if (names.contains("pip")) {
        names.append("pip" + environment.pythonVersion().text());
    }
    for (QString& name : names) {
        name = scriptsFolderOf(environment) + name + (hostOs == OsFamily::Windows ? ".exe" : "");
    }
    return names;
}

QStringList placesMadeFrom(const ArchiveEntry& entry, ArchiveReader& reader, const QString& site,
                           const PythonEnvironment& environment) {
    QStringList places;
    if (entry.path.endsWith(".dist-info/WHEEL")) {
        for (const char* added : {"INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json"}) {
            places.append(site + QFileInfo(entry.path).path() + '/' + added);
        }
    } else if (entry.path.endsWith(".dist-info/entry_points.txt")) {
        QByteArray text;
        std::ignore = reader.read([&](QByteArrayView bytes) {
            text.append(bytes);
            return Result<>();
        });
        places = launchersOf(text, environment);
    }
    return places;
}

} // namespace

QString scriptsFolderOf(const PythonEnvironment& environment) {
    return environment.folder + (hostOs == OsFamily::Windows ? "/Scripts/" : "/bin/");
}

void forEachPlaceOfWheel(const QString& wheel, const PythonEnvironment& environment,
                         const std::function<void(const WheelPlace&, ArchiveReader&)>& visit) {
    static const QRegularExpression movedLater(R"(^[^/]+\.data/(\w+)/(.+))");
    const QString site = environment.sitePackages() + '/';
    const QMap<QString, QString> destinations{{"scripts", scriptsFolderOf(environment)},
                                              {"data", environment.folder + '/'}};
    auto reader = ArchiveReader::open(wheel, {});
    if (!reader) {
        return;
    }
    while (const auto entry = reader->next().value_or(std::nullopt)) {
        if (leavesFolder(entry->path)) {
            return;
        }
        if (const auto moved = movedLater.match(entry->path); moved.hasMatch()) {
            const QString kind = moved.captured(1);
            visit({site + entry->path}, *reader);
            // The first line of a script is changed to name the environment's Python.
            visit({destinations.value(kind, site) + moved.captured(2), kind != "scripts"}, *reader);
            continue;
        }
        visit({site + entry->path, !entry->path.contains(".dist-info/")}, *reader);
        for (const QString& place : placesMadeFrom(*entry, *reader, site, environment)) {
            visit({place}, *reader);
        }
    }
}

} // namespace gpuready
