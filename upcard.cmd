@echo off
rem Starts Upcard on Windows, after installing what is missing. Double-click it, or type `upcard`.
rem Options go to `upcard serve`, and a word such as `backup` runs that command instead.
setlocal
set "python="
for %%p in ("py -3" "python" "python3") do if not defined python (
  call %%~p -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "python=%%~p"
)
if not defined python (
  echo upcard: Python 3.11 or newer is needed, and none was found. Get it from python.org. 1>&2
  goto failed
)
set "first=%~1-"
set "serve="
if "%first:~0,1%"=="-" set "serve=serve"
if "%first%"=="--version-" set "serve="
call %python% "%~dp0scripts\bootstrap.py" serve upcard %serve% %*
if not errorlevel 1 exit /b 0

:failed
rem A double-clicked window would close before the reason could be read.
if "%~1"=="" pause
exit /b 1
