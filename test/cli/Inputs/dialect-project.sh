#!/bin/bash
# usage: dialect-project.sh DIALECT [NAME=VALUE...]
# Lays out here the library and the case of migrate/Inputs/dialect.py, with a database and no settings.
set -euo pipefail
python3 "$(dirname "$0")/../../migrate/Inputs/dialect.py" library "$@"
split-file library/case.cpp src
rm library/*.cpp src/.ndmigrate.yaml
git init -q
echo '{}' >.clang-tidy
for unit in src/*.cpp; do
  printf '{"directory": "%s", "file": "%s", "command": "c++ -std=c++11 -Ilibrary/include -c %s"}\n' "$PWD" "$unit" "$unit"
done | paste -sd, | sed 's/.*/[&]/' >compile_commands.json
