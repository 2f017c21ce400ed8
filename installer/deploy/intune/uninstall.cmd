@echo off
rem Intune's uninstall command. It removes the environments of this app's answers.json, and leaves
rem every other one, the driver and the programs.
setlocal
set "logs=%SystemRoot%\Logs\GPUReady"
if not exist "%logs%" mkdir "%logs%"
set "program=%ProgramW6432%\GPU Ready\gpuready.exe"

"%program%" env remove --machine-wide --yes --answers "%~dp0answers.json" %* >>"%logs%\deploy.log" 2>&1
set "code=%errorlevel%"
>>"%logs%\deploy.log" echo %date% %time% removal ended with %code%
exit /b %code%
