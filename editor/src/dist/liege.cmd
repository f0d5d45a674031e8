@echo off
rem Runs Liege. LIEGE_OPTS holds extra options for Java, such as -Xmx2g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -version >nul 2>&1 <nul || goto :nojava
"%JAVA%" -Dfile.encoding=UTF-8 %LIEGE_OPTS% -jar "%~dp0liege.jar" %*
exit /b %ERRORLEVEL%

:nojava
echo liege: Java was not found. Install Java, version 17 or later, or correct JAVA_HOME. 1>&2
exit /b 1
