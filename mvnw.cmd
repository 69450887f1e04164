@echo off
rem Fetches the pinned Maven if it is not there yet, and runs it. Only a JDK is needed.
setlocal
if defined JAVA_HOME set "PATH=%JAVA_HOME%\bin;%PATH%"
rem The path is put together here, since one read from Java's output would arrive in another code page.
for /f "usebackq tokens=1,2 delims==" %%a in ("%~dp0.mvn\maven.properties") do if "%%a"=="folder" set "MAVEN=%USERPROFILE%\.m2\wrapper\%%b"
if not exist "%MAVEN%" java "%~dp0.mvn\FetchMaven.java" "%~dp0.mvn\maven.properties" "%MAVEN%"
if not exist "%MAVEN%" exit /b 1
"%MAVEN%\bin\mvn.cmd" %*
