#include "core/base/text/ini.h"

#include "core/base/files/files.h"
#include "core/base/text/decoding.h"

#include <QRegularExpression>

namespace gpuready {

std::vector<IniEntry> iniEntries(const QString& text) {
    static const QRegularExpression setting(R"(^(\w[\w.+-]*)\s*[=:]\s*(.*))");
    std::vector<IniEntry> entries;
    QString section;
    qsizetype number = 0;
    for (const QString& whole : text.split('\n')) {
        ++number;
        const QString line = whole.trimmed();
        if (line.startsWith('[')) {
            section = line.mid(1).section(']', 0, 0);
        } else if (const auto match = setting.match(line); match.hasMatch()) {
            entries.push_back({section, match.captured(1), match.captured(2), number});
        }
    }
    return entries;
}

Result<QString> readIniValue(const QString& path, const QString& plainKey) {
    const auto file = DecodedFile::of(fileContents(path), nativePath(path));
    IniEntry last;
    for (const IniEntry& entry : iniEntries(file.text)) {
        if (entry.plainKey() == plainKey) {
            last = entry;
        }
    }
    TRY(file.requireReadable(last.value, last.line));
    return last.value;
}

} // namespace gpuready
