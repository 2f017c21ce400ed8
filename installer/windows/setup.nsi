; GPUReady-Setup.exe: installs the programs for this user and opens the wizard. It has no pages.
; make-setup.sh defines VERSION, FILES, ICON, OUTPUT and SIGN.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SilentInstall silent
SilentUnInstall silent
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; Large enough to see that the two programs share Qt.

!include FileFunc.nsh
!include LogicLib.nsh
!include WinVer.nsh

Name "GPU Ready"
OutFile "${OUTPUT}"
Icon "${ICON}"
UninstallIcon "${ICON}"
InstallDir "$LOCALAPPDATA\Programs\GPU Ready"
!finalize '"${SIGN}" "%1"' = 0
!uninstfinalize '"${SIGN}" "%1"' = 0

LoadLanguageFile "${NSISDIR}\Contrib\Language files\English.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\SimpChinese.nlf"
LangString NotWritten ${LANG_ENGLISH} "The files in $INSTDIR could not be changed.$\nClose GPU Ready, check that the drive has free space, and try again."
LangString NotWritten ${LANG_SIMPCHINESE} "无法改动 $INSTDIR 中的文件。$\n请关闭 GPU Ready，确认磁盘还有空间，然后重试。"
LangString TooOld ${LANG_ENGLISH} "GPU Ready needs Windows 10 version 1809 or later.$\nRun Windows Update, and try again."
LangString TooOld ${LANG_SIMPCHINESE} "GPU Ready 需要 Windows 10 1809 或更高版本。$\n请先运行 Windows 更新，然后重试。"
LangString Removed ${LANG_ENGLISH} "GPU Ready is removed."
LangString Removed ${LANG_SIMPCHINESE} "GPU Ready 已卸载。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "GPU Ready"
VIAddVersionKey /LANG=0 FileDescription "GPU Ready setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\GPUReady"
!define SHORTCUT "$SMPROGRAMS\GPU Ready.lnk"
!define REPAIR_SHORTCUT "$SMPROGRAMS\GPU Ready Repair.lnk"

; With no pages NSIS always counts as silent, so /S has to be looked for.
Var Quiet
!macro ReadQuiet
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "/S" $1
    ${IfNot} ${Errors}
        StrCpy $Quiet 1
    ${EndIf}
    ClearErrors
!macroend

!macro StopOnError
    ${If} ${Errors}
        ${If} $Quiet != 1
            MessageBox MB_ICONEXCLAMATION "$(NotWritten)"
        ${EndIf}
        SetErrorLevel 1
        Quit
    ${EndIf}
!macroend

Section
    !insertmacro ReadQuiet
    ; Qt needs that much.
    ${IfNot} ${AtLeastBuild} 17763
        ${If} $Quiet != 1
            MessageBox MB_ICONEXCLAMATION "$(TooOld)"
        ${EndIf}
        SetErrorLevel 1
        Quit
    ${EndIf}
    SetOverwrite try
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    !insertmacro StopOnError

    ExecWait '"$INSTDIR\gpuready-wizard.exe" add-to-path'
    CreateShortcut "${SHORTCUT}" "$INSTDIR\gpuready-wizard.exe"
    CreateShortcut "${REPAIR_SHORTCUT}" "$INSTDIR\gpuready-wizard.exe" --repair
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "GPU Ready"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\gpuready-wizard.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    ${If} $Quiet != 1
        Exec '"$INSTDIR\gpuready-wizard.exe"'
    ${EndIf}
SectionEnd

; File by file: /D= may have put us in a folder that holds other things.
Section Uninstall
    !insertmacro ReadQuiet
    ${If} $Quiet != 1
        ; It says what stays, and offers to free the cache. 1602 is Cancel.
        ExecWait '"$INSTDIR\gpuready-wizard.exe" uninstalling' $0
        ${If} $0 == 1602
            Quit
        ${EndIf}
    ${EndIf}
    ExecWait '"$INSTDIR\gpuready-wizard.exe" remove-from-path'
    ClearErrors
    Delete "$INSTDIR\gpuready-wizard.exe"
    !insertmacro StopOnError
    Delete "$INSTDIR\gpuready.exe"
    !insertmacro StopOnError
    !include "${FILES}.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR\licenses"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    Delete "${REPAIR_SHORTCUT}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${If} $Quiet != 1
        MessageBox MB_ICONINFORMATION "$(Removed)"
    ${EndIf}
SectionEnd
