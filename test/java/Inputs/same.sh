#!/usr/bin/env bash
# usage: same.sh JAVACPP_JAR [ARG...]
# Gives the case in the current folder a library with nd4j's habits, over a backend that prints the addresses which
# native code would see. Runs its class Caller, migrates it, and fails unless it then prints the same.
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")

run() { java -XX:TieredStopAtLevel=1 -cp "$1:$PWD.classes" Caller; }

cp -R "$here/recorded/." .
find java -name '*.java' -print0 | xargs -0 javac -J-XX:TieredStopAtLevel=1 -nowarn -cp "$1" -d "$PWD.classes"
run "$1" >before.txt
"$here/migrate.sh" "$@"
run "$1" >after.txt
diff -u before.txt after.txt
