#!/usr/bin/env bash
# usage: fetch.sh GROUP:ARTIFACT:VERSION[:jar:CLASSIFIER] FOLDER
# Prints the path of a Maven artifact's jar in FOLDER, and has Maven put it there if it is not yet.
set -euo pipefail

IFS=: read -r _ artifact version _ classifier <<<"$1"
jar=$2/$artifact-$version${classifier:+-$classifier}.jar
mkdir -p "$2"
exec 9>"$2/.lock"
flock 9
[[ -f $jar ]] ||
  mvn --quiet --batch-mode org.apache.maven.plugins:maven-dependency-plugin:2.8:copy \
    -Dartifact="$1" -DoutputDirectory="$2" >&2
echo "$jar"
