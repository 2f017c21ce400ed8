#include "core/platform/terminal_shortcut.h"

#include "core/base/files/files.h"
#include "core/platform/windows/win32.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <shlobj.h>
#include <wrl/client.h>

namespace gpuready {
namespace {

using Microsoft::WRL::ComPtr;

struct ShellLink {
    ComPtr<IShellLinkW> link;
    ComPtr<IPersistFile> file;

    [[nodiscard]] bool create() {
        return SUCCEEDED(CoCreateInstance(CLSID_ShellLink, nullptr, CLSCTX_INPROC_SERVER,
                                          IID_PPV_ARGS(link.GetAddressOf()))) &&
               SUCCEEDED(link->QueryInterface(IID_PPV_ARGS(file.GetAddressOf())));
    }
};

bool linkAlreadyDoes(const QString& path, const QString& arguments, const QString& folder) {
    constexpr int longest = 2048;
    std::wstring itsArguments(longest, L'\0');
    std::wstring itsFolder(longest, L'\0');
    ShellLink old;
    return old.create() && SUCCEEDED(old.file->Load(win32::widePath(path).c_str(), STGM_READ)) &&
           SUCCEEDED(old.link->GetArguments(itsArguments.data(), longest)) &&
           SUCCEEDED(old.link->GetWorkingDirectory(itsFolder.data(), longest)) &&
           QString::fromWCharArray(itsArguments.data()) == arguments &&
           QString::fromWCharArray(itsFolder.data()) == nativePath(folder);
}

} // namespace

QString TerminalShortcut::path() const {
    return menuFolder + '/' + title + ".lnk";
}

Result<QByteArray> TerminalShortcut::contents() const {
    if (folder.startsWith("//")) {
        return fail(
            Failure::Input, error_code::networkFolder,
            msg("A command prompt cannot start in the network folder %1.").with(nativePath(folder)),
            msg("Map it to a drive letter, and name the environment by that letter."));
    }
    const HRESULT started = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    const auto uninitialise = qScopeGuard([&] {
        if (SUCCEEDED(started)) {
            CoUninitialize();
        }
    });
    // Without /d, the AutoRun that `conda init` sets could put another Python first. /s takes off
    // the outer quotes only.
    const QString arguments = R"(/d /e:on /v:off /s /k "")" + nativePath(scriptPath()) + R"("")";
    // A link holds times, so a new one would differ from the old.
    if (linkAlreadyDoes(path(), arguments, folder)) {
        return fileContents(path());
    }
    const QTemporaryDir scratch;
    const QString saved = scratch.filePath("new.lnk");
    ShellLink made;
    if (scratch.isValid() && made.create() &&
        SUCCEEDED(made.link->SetPath(win32::widePath(win32::system32() + "/cmd.exe").c_str())) &&
        SUCCEEDED(made.link->SetArguments(arguments.toStdWString().c_str())) &&
        SUCCEEDED(made.link->SetWorkingDirectory(win32::widePath(folder).c_str())) &&
        SUCCEEDED(made.file->Save(win32::widePath(saved).c_str(), FALSE))) {
        return fileContents(saved);
    }
    return fail(Failure::Step, error_code::writeFailed,
                msg("%1 could not be written.").with(nativePath(path())),
                msg("Check that the drive has free space and that you may write there, then run it "
                    "again."));
}

QString TerminalShortcut::scriptPath() const {
    return scriptFolder + '/' + id + ".cmd";
}

/// It names no path, and so is ASCII and right in any code page: the link starts it in `folder`.
QByteArray TerminalShortcut::script() const {
    QString first;
    for (const QString& programs : programFolders) {
        first += "%CD%" + nativePath(programs.mid(folder.size())) + ';';
    }
    QStringList lines{"@rem Written by GPU Ready. Its shortcut starts this in the environment.",
                      R"(@set "PYTHONHOME=")", "@set \"PATH=" + first + "%PATH%\""};
    if (!folderVariable.isEmpty()) {
        lines.append("@set \"" + folderVariable + "=%CD%\"");
    }
    const bool isParents = label != QFileInfo(folder).fileName();
    lines << QString(R"(@for %%I in ("%CD%)") + (isParents ? "\\.." : "") +
                 R"x(") do @set "VIRTUAL_ENV_PROMPT=%%~nxI")x"
          << R"x(@set "PROMPT=(%VIRTUAL_ENV_PROMPT:$=$$%) $P$G")x"
          << R"(@cd /d "%USERPROFILE%")";
    return lines.join("\r\n").toLatin1() + "\r\n";
}

} // namespace gpuready
