@echo off
rem Sets up if need be, then lints, type-checks and runs pytest with these arguments.
setlocal
set "python=python"
where /q py && set "python=py -3"
%python% "%~dp0dev.py" test %*
