#!/usr/bin/env bash
# usage: migrate.sh JAVACPP_JAR [ARG...]
# Migrates the case in the current folder, prints the summary, and has javac compile the result.
set -euo pipefail

ndmigrate migrate --java java --write "${@:2}" 2>&1
find java -name '*.java' ! -path '*/uncompiled/*' -print0 |
  xargs -0 javac -J-XX:TieredStopAtLevel=1 -encoding ISO-8859-1 -nowarn -cp "$1" -d "$PWD.classes"
