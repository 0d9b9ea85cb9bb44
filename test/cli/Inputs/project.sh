#!/usr/bin/env bash
# usage: project.sh FOLDER
# Makes FOLDER a git repository with one commit: three units, and findings in a.cpp, b.cpp and own.h.
set -euo pipefail
rm -rf "$1"
cp -r "$(dirname "$0")/project" "$1"
cd "$1"
mkdir build
cat >build/compile_commands.json <<EOF
[{"directory": "..", "file": "a.cpp", "command": "g++ -c a.cpp"},
 {"directory": "..", "file": "b.cpp", "command": "g++ -c b.cpp"},
 {"directory": "..", "file": "c.cpp", "command": "g++ -Ifallback -c c.cpp"}]
EOF
echo /build >.gitignore
touch .ndmigrate.yaml
git init -q
git add .
git commit -qm Start
