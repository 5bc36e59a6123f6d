@echo off
rem Starts Upcard on Windows, after installing what is missing. Double-click it, or type `upcard`.
rem Options go to `upcard serve`, and a word such as `backup` runs that command instead.
setlocal
set "python=py -3"
call :try_python
if errorlevel 1 set "python=python"
call :try_python
if errorlevel 1 goto no_python

set "first=%~1-"
set "serve="
if "%first:~0,1%"=="-" set "serve=serve"
if "%first%"=="--version-" set "serve="
call %python% "%~dp0scripts\bootstrap.py" serve upcard %serve% %*
if errorlevel 1 goto failed
exit /b 0

:try_python
call %python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
exit /b %errorlevel%

:no_python
echo upcard: Python 3.11 or newer is needed, and none was found. Get it from python.org. 1>&2

:failed
rem A double-clicked window would close before the reason could be read.
if "%~1"=="" pause
exit /b 1
