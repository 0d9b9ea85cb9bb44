#!/bin/sh
# Written by 'ndmigrate init'. Stops a commit that brings a finding; 'git commit --no-verify' skips it.

# Every branch and work tree shares this hook.
if [ ! -e %MARKER% ]; then
  echo "ndmigrate: nothing was checked: this checkout has no" %MARKER% >&2
  exit 0
fi
# The pre-commit program runs this hook under another name, and then its own entries.
case $0 in *.legacy) grep -Eqs %ENTRY% .pre-commit-config.yaml && exit 0 ;; esac

if git --no-optional-locks status --porcelain --untracked-files=no | grep -q '^[AMR]M'; then
  echo "ndmigrate: warning: a staged file has unstaged changes; it is checked as it is on disk" >&2
fi
# An editor that commits may not have the shell's PATH.
PATH=$PATH:%BIN%
exec %COMMAND%
