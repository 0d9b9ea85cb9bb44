#!/bin/sh
# Written by 'ndmigrate init'. Git's hook and pre-commit run it, from the top of the work tree.
# It stops a commit that brings a finding; 'git commit --no-verify' skips it.

# The build folders. A work tree that has others lists them in a file of its own.
%BUILDS%
own=$(git rev-parse --git-path %OWN_BUILDS%) || exit
[ ! -e "$own" ] || . "$own"

changes=$(git --no-optional-locks --literal-pathspecs -c core.quotePath=true \
  status --porcelain --no-renames --untracked-files=no -- %ROOT%) || exit
staged_sources=$(grep -Ei '^[^ ].*\.(c|cc|cpp|cxx|c\+\+|cppm|ixx|cu|h|hh|hpp|hxx|h\+\+|cuh|inc|inl|ipp|tpp|tcc|txx|def)"?$' <<END
$changes
END
)
# Git sets this for the hooks of a commit. Without it, as in CI, every unit is checked.
is_commit=$GIT_INDEX_FILE

for build; do
  if [ ! -e "$build/compile_commands.json" ]; then
    echo "ndmigrate: nothing was checked: $build has no compile_commands.json; run 'ndmigrate init --hook' in" %ROOT% >&2
    [ -n "$is_commit" ] && [ -z "$staged_sources" ]
    exit
  fi
  shift
  set -- "$@" -p "$build"
done
[ ! -e %BASELINE% ] || set -- "$@" --baseline %BASELINE%

unread=$(sed -n 's/^.[^ ] /  /p' <<END
$staged_sources
END
)
if [ -n "$is_commit" ] && [ -n "$unread" ]; then
  cat >&2 <<END
ndmigrate: error: the checks read the disk, and these staged files differ from the disk:
$unread
Stage them as they are, with 'git add'. Or set the rest aside while you commit:
  git stash store "\$(git stash create)" && git restore :/ && { git commit; git restore --source=stash :/ && git stash drop; }
After 'pre-commit install', every commit does that for you.
END
  exit 1
fi
exec ndmigrate check ${is_commit:+--since HEAD} "$@"
