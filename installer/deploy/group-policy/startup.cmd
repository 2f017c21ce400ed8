@echo off
rem A computer start-up script. Its one parameter is the folder that holds GPUReady.msi and
rem answers.json, such as \\server\gpuready. Give a UNC path: SYSTEM has no mapped drives.
rem The PC reads it as its computer account. Only administrators may be able to write there.
rem
rem Set "Specify maximum wait time for Group Policy scripts" to 0, which is no limit. By default
rem Windows stops scripts after 10 minutes, and a first run can take longer.
setlocal
set "source=%~1"
set "program=%ProgramW6432%\GPU Ready\gpuready.exe"
set "logs=%SystemRoot%\Logs\GPUReady"
if not exist "%logs%" mkdir "%logs%"

rem Without the network, leave it to the next start.
if exist "%source%\answers.json" goto package
>>"%logs%\deploy.log" echo %date% %time% answers.json could not be reached
exit /b 2

rem A package of another size or date than the last is installed over it.
:package
if not exist "%source%\GPUReady.msi" goto provision
for %%I in ("%source%\GPUReady.msi") do set "offered=%%~zI %%~tI"
set "installed="
if exist "%logs%\package.txt" set /p installed=<"%logs%\package.txt"
if exist "%program%" if "%installed%"=="%offered%" goto provision
msiexec /i "%source%\GPUReady.msi" /qn /l*v "%logs%\msi.log"
set "code=%errorlevel%"
>>"%logs%\deploy.log" echo %date% %time% msiexec ended with %code%
if not exist "%program%" exit /b %code%
if %code% neq 0 if %code% neq 3010 goto provision
>"%logs%\package.txt" echo %offered%

:provision
"%program%" install --silent --answers "%source%\answers.json" >>"%logs%\deploy.log" 2>&1
set "code=%errorlevel%"
>>"%logs%\deploy.log" echo %date% %time% install ended with %code%
exit /b %code%
