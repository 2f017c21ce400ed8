#include "core/system/tuning/variables.h"

#include "core/base/files/files.h"
#include "core/journal/changes.h"
#include "core/platform/system.h"
#include "core/python/environment/own_files.h"

namespace gpuready {
namespace {

QString variablesFileOf(const PythonEnvironment& environment) {
    return environment.sitePackages() + "/gpuready-variables.pth";
}

Message valueOrUnset(const QString& value) {
    return value.isEmpty() ? msg("Not set") : verbatim(value);
}

} // namespace

QMap<QString, QString> variablesOf(const PythonEnvironment& environment) {
    static const QRegularExpression line(R"re(setdefault\("(\w+)", "([\w:,.]+)"\))re");
    QMap<QString, QString> variables;
    for (const QRegularExpressionMatch& match :
         line.globalMatch(QString::fromLatin1(fileContents(variablesFileOf(environment))))) {
        variables.insert(match.captured(1), match.captured(2));
    }
    return variables;
}

std::optional<VariableReader> readerOf(const VariableRule& rule,
                                       const QMap<QString, QString>& installed) {
    const qsizetype at = installed.keys().indexOf(rule.packages);
    if (at < 0) {
        return std::nullopt;
    }
    const QString package = installed.keys()[at];
    return VariableReader{package, Version::parse(installed[package]).value_or(Version())};
}

TweakState variableState(const VariableRule& rule, const QString& value,
                         const PythonEnvironment& environment) {
    using enum TweakState::Advice;
    const QString current = variablesOf(environment).value(rule.name);
    TweakState state{value == rule.recommended && current.isEmpty() ? Recommended : Optional,
                     valueOrUnset(current), valueOrUnset(value)};
    const auto unavailable = [&](const Message& cause) {
        return TweakState{Unavailable, state.current, state.wanted, cause};
    };
    const auto reader = readerOf(rule, environment.installedPackages());
    if (!value.isEmpty() && !reader) {
        return unavailable(
            msg("No framework in %1 reads %2.").with(nativePath(environment.folder), rule.name));
    }
    for (const auto& part : rule.valuesIn(value).value_or(std::vector<VariableRule::Value>())) {
        if (reader->version < part.since) {
            return unavailable(msg("%1 %2 would refuse that value. It needs %3 or later.")
                                   .with(reader->package, reader->version, part.since));
        }
        if (hostOs == OsFamily::Windows && !part.warningOnWindows.isEmpty()) {
            state.note = part.warningOnWindows;
        }
    }
    if (const QString outside = qEnvironmentVariable(qPrintable(rule.name));
        !outside.isEmpty() && outside != value) {
        const bool isKnownValue = rule.valuesIn(outside).has_value();
        const Message note = isKnownValue
                                 ? msg("%1 is also set to \"%2\" outside the environment, and that "
                                       "value takes priority.")
                                 : msg("%1 is set to \"%2\" outside the environment. That value "
                                       "takes priority, and may cause problems: remove it there.");
        state.note = note.with(rule.name, outside);
    }
    if (current == value) {
        state.advice = Fine;
    }
    return state;
}

Result<> setVariable(Journal& journal, const PythonEnvironment& environment, const QString& name,
                     const QString& value) {
    const QString path = variablesFileOf(environment);
    OwnFiles own = OwnFiles::in(environment.folder);
    const bool isOurs = !QFileInfo::exists(path) || own.proves(path);
    QByteArrayList lines = fileContents(path).split('\n');
    if (lines.last().isEmpty()) {
        lines.removeLast();
    }
    if (lines.isEmpty()) {
        lines.append("# Written by GPU Ready. \"gpuready tune\" changes it.");
    }
    // The rules allow no character that would need quoting.
    const QByteArray start = "import os; os.environ.setdefault(\"" + name.toLatin1() + "\", \"";
    lines.removeIf([&](const QByteArray& line) { return line.startsWith(start); });
    if (!value.isEmpty()) {
        lines.append(start + value.toLatin1() + "\")");
    }
    const FileToWrite file{path, lines.join('\n') + '\n'};
    if (isOurs) {
        own.add(file);
        TRY(changeFile(journal, own.recordPath(), own.record().contents));
    }
    return changeFile(journal, path, file.contents);
}

} // namespace gpuready
