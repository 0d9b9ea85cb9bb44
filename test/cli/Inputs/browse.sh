#!/usr/bin/env bash
# usage: browse.sh PAGE
# Prints the document that headless Chromium makes of a local page.
set -euo pipefail

flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync "--user-data-dir=$PWD/chromium")
((EUID != 0)) || flags+=(--no-sandbox)
timeout 120 chromium "${flags[@]}" --dump-dom "file://$(realpath "$1")" 2>chromium.log
