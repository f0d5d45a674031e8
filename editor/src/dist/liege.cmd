@echo off
rem Runs Liege. LIEGE_OPTS holds extra options for Java, such as -Xmx2g.
setlocal
set "STATUS=1"
set "JAR=%~dp0liege.jar"
if not exist "%JAR%" goto :nojar
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
rem A dry run loads the program without starting it, which an older Java cannot do.
"%JAVA%" --dry-run -jar "%JAR%" >nul 2>&1 <nul
if not "%ERRORLEVEL%"=="0" goto :nojava
"%JAVA%" -Dfile.encoding=UTF-8 %LIEGE_OPTS% -jar "%JAR%" %*
set "STATUS=%ERRORLEVEL%"
if "%STATUS%"=="0" exit /b 0
goto :failed

:nojar
echo liege: liege.jar is not beside liege.cmd. Unpack the whole archive first. 1>&2
goto :failed

:nojava
echo liege: Java 17 or later was not found. Install it, or set JAVA_HOME to it. 1>&2

:failed
rem A double click, or a dropped file, opens a console that would close with the message. A command never waits.
if "%~1"=="" pause
if /i "%~x1"==".liege" pause
if /i "%~x1"==".game" pause
exit /b %STATUS%
