#!/usr/bin/env bash
# Retakes every screenshot of the manual from the real window. `.ci/install` provides the tools.
set -euo pipefail
cd "$(dirname "$0")/../.."
cargo build --release
program=$PWD/target/release/can-i-win
# shellcheck source=.ci/window.sh
. .ci/window.sh

shoot() { sleep 2; picture "assets/docs/$1.png"; }

open_window
shoot explore

open_window --max 10 --total 40
press m
click 1014 175
click 1040 446
click 926 175
click 960 274
press Escape
shoot map

open_window --game 15/100:3,9,12,6
click 199 464
shoot play

open_window --max 4 --total 8 --view search
press m m m
shoot search

open_window --view check
# The answers of a solution that applies the modulo rule.
"$program" sweep --max 1-12 --total 0-80 |
  awk -F, 'NR > 1 { print $1 "," $2 "," ($2 == 0 || $3 != "nobody" && $2 % ($1 + 1) ? "true" : "false") }' |
  xclip -selection clipboard
press ctrl+v
shoot check

open_window --max 10 --total 40
xdotool windowsize "$window" 1366 768
press p h r
shoot projector
