@echo off
rem Runs Spellcourt on the Java beside it, or else on JAVA_HOME's, or else on the path's. JAVA_OPTS goes to Java.
setlocal
set "java=%~dp0..\runtime\bin\java.exe"
if exist "%java%" goto run
set "java=%JAVA_HOME%\bin\java.exe"
if exist "%java%" goto run
set "java=java.exe"
where /q java.exe && goto run
echo Spellcourt needs Java 17 or newer. Install it, or use the archive that has Java in it. 1>&2
exit /b 1

:run
"%java%" %JAVA_OPTS% -jar "%~dp0..\lib\spellcourt.jar" %*
exit /b %ERRORLEVEL%
