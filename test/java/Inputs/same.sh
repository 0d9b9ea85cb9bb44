#!/usr/bin/env bash
# usage: same.sh JAVACPP_JAR [ARG...]
# Gives the case in the current folder a library with nd4j's habits, over a backend that prints the addresses which
# native code would see; the case's own files take the place of the library's.
# Runs its class Caller, migrates it, and fails unless it then prints the same.
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")

# Lists of pointers are in real memory, which takes JavaCPP's own native library.
platform=linux-$(uname -m | sed s/aarch64/arm64/)
natives=$("$here/../../fetch.sh" "org.bytedeco:javacpp:1.5.7:jar:$platform" "$(dirname "$1")")

printf '"%s"\n' "-Dorg.bytedeco.javacpp.cachedir=$PWD.cache" -cp "$1:$natives:$PWD.classes" >java.options

run() { java -XX:TieredStopAtLevel=1 @java.options Caller; }

cp -R "$here/recorded/." .
cp -R "$PWD.own/." .
find java -name '*.java' -print0 | xargs -0 javac -J-XX:TieredStopAtLevel=1 -nowarn -cp "$1" -d "$PWD.classes"
run >before.txt
"$here/migrate.sh" "$@"
run >after.txt
diff -u before.txt after.txt
