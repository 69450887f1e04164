@echo off
rem Fetches the pinned Maven if it is not there yet, and runs it. Only a JDK is needed.
setlocal
if defined JAVA_HOME set "PATH=%JAVA_HOME%\bin;%PATH%"
set "MAVEN="
for /f "usebackq delims=" %%m in (`java "%~dp0.mvn\FetchMaven.java" "%~dp0.mvn\maven.properties"`) do set "MAVEN=%%m"
if not defined MAVEN exit /b 1
call "%MAVEN%\bin\mvn.cmd" %*
