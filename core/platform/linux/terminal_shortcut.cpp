#include "core/platform/terminal_shortcut.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

QString shellWord(QString text) {
    return '\'' + text.replace('\'', "'\\''") + '\'';
}

QString desktopValue(QString text) {
    return text.replace('\\', "\\\\").replace('\n', "\\n");
}

/// An argument of Exec is quoted first, and then escaped like any value.
QString desktopArgument(QString text) {
    static const QRegularExpression special(R"((["`$\\]))");
    return desktopValue('"' + text.replace(special, "\\\\1").replace('%', "%%") + '"');
}

} // namespace

QString TerminalShortcut::path() const {
    return menuFolder + '/' + id + ".desktop";
}

Result<QByteArray> TerminalShortcut::contents() const {
    const QStringList lines{"[Desktop Entry]",
                            "Type=Application",
                            "Name=" + desktopValue(title),
                            "Exec=bash --rcfile " + desktopArgument(scriptPath()) + " -i",
                            "Terminal=true",
                            "Icon=utilities-terminal",
                            "Categories=Development;"};
    return lines.join('\n').toUtf8() + '\n';
}

QString TerminalShortcut::scriptPath() const {
    return scriptFolder + '/' + id + ".bashrc";
}

QByteArray TerminalShortcut::script() const {
    // After the user's own settings, which may activate conda's base.
    QStringList lines{"# Written by GPU Ready.", "[ ! -f ~/.bashrc ] || . ~/.bashrc",
                      "unset PYTHONHOME VIRTUAL_ENV",
                      "export PATH=" + shellWord(programFolders.join(':')) + ":\"$PATH\""};
    if (!folderVariable.isEmpty()) {
        lines.append("export " + folderVariable + '=' + shellWord(folder));
    }
    // By way of a variable, since bash would run a "$(…)" that stood in the prompt itself.
    lines << "VIRTUAL_ENV_PROMPT=" + shellWord(label) << "PS1='(${VIRTUAL_ENV_PROMPT}) '$PS1";
    return lines.join('\n').toUtf8() + '\n';
}

} // namespace gpuready
