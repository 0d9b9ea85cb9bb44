#!/usr/bin/env bash
# usage: jars.sh JAVACPP_JAR LIBRARY...
# Compiles each library's sources to LIBRARY.lib/classes.jar, and puts LIBRARY.lib/sources.jar and JavaCPP beside that.
set -euo pipefail

for library in "${@:2}"; do
  mkdir -p "$library.lib"
  find "$library" -name '*.java' -print0 | xargs -0 javac -J-XX:TieredStopAtLevel=1 -cp "$1" -d "$library.classes"
  jar cf "$library.lib/classes.jar" -C "$library.classes" .
  jar cf "$library.lib/sources.jar" -C "$library" .
  cp "$1" "$library.lib"
done
