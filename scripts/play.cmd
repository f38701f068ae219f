@echo off
rem Sets up if need be, then runs `pipcade play` with these arguments.
setlocal
set "python=python"
where /q py && set "python=py -3"
%python% "%~dp0dev.py" play %*
