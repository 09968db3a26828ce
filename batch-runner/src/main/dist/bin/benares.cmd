@echo off
rem Finds Java and runs Benares with it.
setlocal
set "BENARES_JAVA="
for %%j in (java.exe) do set "BENARES_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "BENARES_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined BENARES_JAVA goto missing
if not exist "%BENARES_JAVA%" goto missing
"%BENARES_JAVA%" -XX:+UseSerialGC %JAVA_OPTS% -jar "%~dp0..\lib\benares.jar" %*
exit /b %ERRORLEVEL%

:missing
echo Benares needs Java 17 or later, and none was found. Install Java, or set JAVA_HOME to its folder. 1>&2
exit /b 1
