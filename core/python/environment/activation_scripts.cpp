#include "core/python/environment/activation_scripts.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/platform/system.h"
#include "core/python/environment/own_files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

// These find their folder by themselves, so no path is in them, in any code page. They keep the old
// values under venv's names, so that one environment's script can end another's activation.

constexpr const char* batchActivation = R"bat(@echo off
rem Written by GPU Ready.
for %%f in ("%~dp0..") do set "VIRTUAL_ENV=%%~ff"
for %%f in ("%VIRTUAL_ENV%") do set "VIRTUAL_ENV_PROMPT=%%~nxf"
if not defined PROMPT set "PROMPT=$P$G"
if not defined _OLD_VIRTUAL_PROMPT set "_OLD_VIRTUAL_PROMPT=%PROMPT%"
if not defined _OLD_VIRTUAL_PATH set "_OLD_VIRTUAL_PATH=%PATH%"
if defined PYTHONHOME set "_OLD_VIRTUAL_PYTHONHOME=%PYTHONHOME%"
set PYTHONHOME=
set "PROMPT=(%VIRTUAL_ENV_PROMPT:$=$$%) %_OLD_VIRTUAL_PROMPT%"
set "PATH=%VIRTUAL_ENV%\Scripts;%_OLD_VIRTUAL_PATH%"
)bat";

constexpr const char* shellActivation =
    R"sh(# Written by GPU Ready. For bash and zsh: source bin/activate
if typeset -f deactivate >/dev/null; then deactivate; fi
VIRTUAL_ENV=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]:-$0}")/.." >/dev/null && pwd)
_OLD_VIRTUAL_PATH=$PATH _OLD_VIRTUAL_PS1=${PS1-} _OLD_VIRTUAL_PYTHONHOME=${PYTHONHOME-}
export VIRTUAL_ENV PATH="$VIRTUAL_ENV/%1:$PATH"
unset PYTHONHOME
PS1="($(printf %s "${VIRTUAL_ENV##*/}" | tr '$`\\!%' _____)) ${PS1-}"
deactivate() {
    PATH=$_OLD_VIRTUAL_PATH PS1=$_OLD_VIRTUAL_PS1
    if [ -n "$_OLD_VIRTUAL_PYTHONHOME" ]; then export PYTHONHOME="$_OLD_VIRTUAL_PYTHONHOME"; fi
    unset VIRTUAL_ENV _OLD_VIRTUAL_PATH _OLD_VIRTUAL_PS1 _OLD_VIRTUAL_PYTHONHOME
    unset -f deactivate
}
)sh";

std::vector<FileToWrite> ourScripts(const PythonEnvironment& environment) {
    const QDir programs = QFileInfo(environment.interpreter).dir();
    std::vector<FileToWrite> scripts{
        {programs.filePath("activate"), QString(shellActivation).arg(programs.dirName()).toUtf8()}};
    if (hostOs == OsFamily::Windows) {
        scripts.push_back(
            {programs.filePath("activate.bat"), QByteArray(batchActivation).replace('\n', "\r\n")});
    }
    return scripts;
}

} // namespace

bool isOurActivationScript(const QString& path, const PythonEnvironment& environment) {
    return std::ranges::any_of(ourScripts(environment), [&](const FileToWrite& script) {
        return script.path == path && script.contents == fileContents(path);
    });
}

Result<> makeActivationSafe(const PythonEnvironment& environment) {
    static const QRegularExpression readByShells(R"([&%^"$`!])");
    const QString folder = environment.realFolder();
    if (!folder.contains(readByShells)) {
        return {};
    }
    const QDir programs = QFileInfo(environment.interpreter).dir();
    // Older Pythons paste the path into the other shells' scripts too. Those are unsafe, so they
    // go.
    const QByteArray pasted = ('"' + nativePath(folder) + '"').toUtf8();
    for (const char* name : {"activate.csh", "activate.fish", "Activate.ps1"}) {
        if (fileContents(programs.filePath(name)).contains(pasted)) {
            TRY(removeWhenFree(programs.filePath(name)));
        }
    }
    for (const FileToWrite& script : ourScripts(environment)) {
        TRY(writeFile(script.path, script.contents));
    }
    return {};
}

Result<> requireActivatable(const QString& folder) {
    if (!folder.contains(QDir::listSeparator())) {
        return {};
    }
    return fail(Failure::Input, error_code::badPath,
                msg("Python cannot use %1, because \"%2\" separates the folders on PATH.")
                    .with(nativePath(folder), QString(QDir::listSeparator())),
                msg("Choose a folder without that character, with --dir."));
}

} // namespace gpuready
