@echo off
rem Runs Liege, building it first if its sources have changed. LIEGE_OPTS holds extra options for Java, such as -Xmx2g.
setlocal
for %%R in ("%~dp0.") do set "LIEGE_ROOT=%%~fR"
set "OUT=%LIEGE_ROOT%\editor\target\quick"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -version >nul 2>&1 <nul || goto :nojava

rem Each build runs from a folder named after its sources, so a new one never changes the files under an open window.
set "SUM="
for /f %%S in ('powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:LIEGE_ROOT; $files = @(Get-Item pom.xml, */pom.xml, schemas/*.json) + @(Get-ChildItem data/src/main, runtime/src/main, editor/src/main -Recurse -File); $text = -join ($files | ForEach-Object { $_.FullName + $_.Length + $_.LastWriteTimeUtc.Ticks }); [BitConverter]::ToString([Security.Cryptography.SHA256]::Create().ComputeHash([Text.Encoding]::UTF8.GetBytes($text)), 0, 6)" ^<nul') do set "SUM=%%S"
if not defined SUM goto :nopowershell
set "APP=%OUT%\builds\%SUM%"
if exist "%APP%\liege.jar" goto :run

where mvn >nul 2>&1 || goto :nomaven
if not exist "%OUT%\builds" mkdir "%OUT%\builds" || exit /b 1
echo Building Liege... 1>&2
set "TRIES=0"

:lock
rem Only one process at a time can hold the lock file open for writing.
set "LOCKED="
2>nul (9>"%OUT%\lock" (set "LOCKED=yes" & call :build <nul >"%OUT%\build.log" 2>&1))
if defined LOCKED goto :built
set /a TRIES+=1
if %TRIES% gtr 600 goto :nolock
ping -n 2 127.0.0.1 >nul <nul
goto :lock

:built
if exist "%APP%\liege.jar" goto :run
type "%OUT%\build.log" 1>&2
echo liege: The build failed; Maven's reasons are above. It needs a JDK, version 17 or later. 1>&2
exit /b 1

:run
rem These commands are over, or have opened their window, before the optimising compiler would pay for itself.
set "BRIEF="
for %%C in ("" "edit" "check" "test" "info" "new" "render" "import") do if "%~1"==%%C set "BRIEF=-XX:TieredStopAtLevel=1"
"%JAVA%" -Xlog:disable %BRIEF% -Dfile.encoding=UTF-8 "-Dliege.root=%LIEGE_ROOT%" %LIEGE_OPTS% -jar "%APP%\liege.jar" %*
exit /b %ERRORLEVEL%

:build
if exist "%APP%\liege.jar" exit /b 0
for %%M in (schemas data runtime editor) do rmdir /s /q "%LIEGE_ROOT%\%%M\target\quick\classes" 2>nul
rmdir /s /q "%OUT%\lib" "%OUT%\next" 2>nul
call mvn -B -q -f "%LIEGE_ROOT%\pom.xml" -Dquick -Dmaven.test.skip package || exit /b 1
xcopy /e /i /q /y "%OUT%\lib" "%OUT%\next\lib" || exit /b 1
copy /y "%OUT%\liege.jar" "%OUT%\next" || exit /b 1
for /f "skip=2 delims=" %%O in ('dir /b /ad /o-d "%OUT%\builds"') do rmdir /s /q "%OUT%\builds\%%O"
move "%OUT%\next" "%APP%"
exit /b

:nojava
echo liege: Java was not found. Install a JDK, version 17 or later, or correct JAVA_HOME. 1>&2
exit /b 1

:nomaven
echo liege: Maven was not found. Install it, so that the command mvn works. 1>&2
exit /b 1

:nopowershell
echo liege: PowerShell, which looks for changed sources, did not run. 1>&2
exit /b 1

:nolock
echo liege: Another build holds editor\target\quick\lock, or that folder cannot be written. 1>&2
exit /b 1
