@echo off
rem Intune's install command, run as System. Pack it with GPUReady.msi and answers.json.
rem Raise "Installation time required": Intune fails the app after 60 minutes by default.
rem Intune's default return codes already suit 0, 1618, 1641 and 3010, so they are passed on.
setlocal
set "logs=%SystemRoot%\Logs\GPUReady"
if not exist "%logs%" mkdir "%logs%"

rem It replaces an earlier version. 3010 means that a program was in use, and 1603 may mean that
rem another app has brought a later version. Neither need hold up the rest.
msiexec /i "%~dp0GPUReady.msi" /qn /l*v "%logs%\msi.log"
set "code=%errorlevel%"
>>"%logs%\deploy.log" echo %date% %time% msiexec ended with %code%
rem In a 32-bit cmd, ProgramFiles is the x86 folder. ProgramW6432 is the same in both.
set "program=%ProgramW6432%\GPU Ready\gpuready.exe"
if %code% equ 1618 exit /b 1618
if not exist "%program%" exit /b %code%

"%program%" install --silent --answers "%~dp0answers.json" %* >>"%logs%\deploy.log" 2>&1
set "code=%errorlevel%"
>>"%logs%\deploy.log" echo %date% %time% install ended with %code%
exit /b %code%
