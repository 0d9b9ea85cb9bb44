#!/usr/bin/env bash
# usage: migrate-pilot.sh FOLDER
# Copies the pilot, without its CUDA, to FOLDER and migrates it whole there.
set -euo pipefail

cp -R "$(dirname "${BASH_SOURCE[0]}")/../../pilot" "$1"
cd "$1"
rm -r src/cuda
for source in src/*.cpp; do
  echo "{\"directory\": \"$PWD\", \"file\": \"$source\", \"command\": \"c++ -Iinclude $CASE_CXXFLAGS -c $source\"}"
done | paste -sd, | sed 's/.*/[&]/' >compile_commands.json
ndmigrate migrate --java java --write
