#include "core/python/packages/pip_settings.h"

#include "core/base/files/files.h"
#include "core/base/text/ini.h"
#include "core/model/project/requirement.h"
#include "core/platform/system.h"

#include <QFileInfo>

namespace gpuready {
namespace {

constexpr const char* ourFirstLine = "# Written by GPU Ready.\n";

QString constraintSetting(const QString& folder) {
    return "constraint = " +
           QString::fromLatin1(QUrl::fromLocalFile(folder + '/' + constraintsFileName).toEncoded());
}

/// Empty for a line that is no setting. An indented line continues the value above it.
QString keyOfSetting(const QString& line) {
    const std::vector<IniEntry> entries = iniEntries(line);
    if (entries.empty() || line.front().isSpace()) {
        return {};
    }
    return entries.front().plainKey();
}

/// The lines of a file, each byte as one character, so that any encoding comes out as it went in.
class Lines {
public:
    explicit Lines(const QByteArray& contents)
        : lines_(QString::fromLatin1(contents).split('\n')),
          ending_(contents.contains("\r\n") ? "\r" : "") {
        if (lines_.last().isEmpty()) {
            lines_.removeLast();
        }
    }

    [[nodiscard]] QByteArray contents() const { return (lines_.join('\n') + '\n').toLatin1(); }

    [[nodiscard]] qsizetype find(const QString& line) const {
        for (qsizetype at = 0; at < lines_.size(); ++at) {
            if (lines_[at].trimmed() == line) {
                return at;
            }
        }
        return -1;
    }

    void remove(const QString& line) {
        const qsizetype at = find(line);
        if (at < 0) {
            return;
        }
        const QString next = lines_.value(at + 1);
        if (!keyOfSetting(line).isEmpty() && !next.trimmed().isEmpty() && next[0].isSpace()) {
            lines_[at] = keyOfSetting(line) + " =" + ending_; // The user's values follow.
        } else {
            lines_.removeAt(at);
        }
    }

    void addSetting(const QString& section, const QString& line) {
        if (find(section) < 0) {
            lines_.append(section + ending_);
        }
        const qsizetype start = find(section) + 1;
        for (qsizetype at = start; at < lines_.size() && !lines_[at].startsWith('['); ++at) {
            if (keyOfSetting(lines_[at]) != keyOfSetting(line)) {
                continue;
            }
            const QStringList words = lines_[at].simplified().split(' ');
            if (words.last() == "=" ||
                (words.size() <= 3 && words.last().endsWith(constraintsFileName))) {
                lines_[at] = line + ending_;
            }
            return;
        }
        lines_.insert(start, line + ending_);
    }

    void addConstraint(const QString& line) {
        const Requirement ours = Requirement::parse(line).value_or(Requirement());
        const Version installed = ours.specifier.exactVersion();
        for (QString& other : lines_) {
            const auto theirs = Requirement::parse(other.section('#', 0, 0));
            // pip would refuse every install while two lines contradict each other.
            if (theirs && theirs->name == ours.name && !installed.isEmpty() &&
                (!theirs->specifier.allows(installed) ||
                 !theirs->specifier.exactVersion().localTag().isEmpty())) {
                other.prepend("# Another build is installed now: ");
            }
        }
        lines_.append(line + ending_);
    }

private:
    QStringList lines_;
    QString ending_;
};

bool isSomeoneElses(const QString& path, const QString& earlier) {
    const QByteArray contents = fileContents(path);
    // With a NUL it has been saved as UTF-16.
    return QFileInfo::exists(path) &&
           ((earlier.isEmpty() && !contents.startsWith(QByteArray(ourFirstLine).trimmed())) ||
            contents.contains('\0'));
}

} // namespace

QString pipSettingsFileName() {
    return hostOs == OsFamily::Windows ? "pip.ini" : "pip.conf";
}

SettingsTexts pipSettingsFor(const QString& folder, const QUrl& index,
                             const QStringList& constraints) {
    QString settings = ourFirstLine;
    if (!index.isEmpty()) {
        settings += "[global]\nindex-url = " + QString::fromLatin1(index.toEncoded()) + '\n';
        if (index.scheme() == "http") {
            settings += "trusted-host = " + index.authority(QUrl::FullyEncoded) + '\n';
        }
    }
    settings += "[install]\n" + constraintSetting(folder) + '\n';
    const QString explanation = "# pip keeps these versions, which were proved to work together. "
                                "Delete a line to lift it.\n";
    return {{constraintsFileName, ourFirstLine + explanation + constraints.join('\n') + '\n'},
            {pipSettingsFileName(), settings}};
}

SettingsTexts pipSettingsMovedTo(const QString& folder, SettingsTexts texts) {
    QStringList lines = texts.value(pipSettingsFileName()).split('\n', Qt::SkipEmptyParts);
    if (lines.isEmpty()) {
        lines << "[install]";
    }
    lines.removeIf([](const QString& line) { return keyOfSetting(line) == "constraint"; });
    texts[pipSettingsFileName()] = lines.join('\n') + '\n' + constraintSetting(folder) + '\n';
    return texts;
}

QByteArray withOurLinesChanged(const QByteArray& current, const QString& earlier,
                               const QString& wanted) {
    if (current == earlier.toUtf8()) {
        return wanted.toUtf8();
    }
    const QStringList before = earlier.split('\n', Qt::SkipEmptyParts);
    const QStringList after = wanted.split('\n', Qt::SkipEmptyParts);
    Lines lines(current);
    for (const QString& line : before) {
        if (!after.contains(line) && !line.startsWith('[')) {
            lines.remove(line);
        }
    }
    QString section;
    for (const QString& line : after) {
        if (line.startsWith('[')) {
            section = line;
        } else if (line.startsWith('#') || before.contains(line) || lines.find(line) >= 0) {
            continue;
        } else if (section.isEmpty()) {
            lines.addConstraint(line);
        } else {
            lines.addSetting(section, line);
        }
    }
    return lines.contents();
}

SettingsChange changeOfSettings(OwnFiles own, const SettingsTexts& wanted) {
    SettingsChange change;
    for (auto it = wanted.cbegin(); it != wanted.cend(); ++it) {
        const FileToWrite unedited{own.folder + '/' + it.key(), it.value().toUtf8()};
        const QString earlier = own.settings.value(it.key());
        if (isSomeoneElses(unedited.path, earlier)) {
            change.leftAlone.append(unedited.path);
            continue;
        }
        change.files.push_back(unedited);
        if (QFileInfo::exists(unedited.path)) {
            change.files.back().contents =
                withOurLinesChanged(fileContents(unedited.path), earlier, it.value());
        }
        own.add(unedited);
        own.settings[it.key()] = it.value();
    }
    change.files.push_back(own.record());
    return change;
}

Result<QString> pipSettingOf(const PythonEnvironment& environment, const QString& key) {
    return readIniValue(environment.folder + '/' + pipSettingsFileName(), key);
}

} // namespace gpuready
