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

press Right Right Right Right 6
shoot board

settings='{"version": 2, "map": {"enlarged": true, "alignment": "formula"}, "formulas": {"open": true,
  "axis": "total / (max + 1)", "claim": "second iff total % (max + 1) == 0"}}' open_window --max 10 --total 40
shoot map

settings='{"version": 4, "options": {"explore": {"enlarged": true, "odd-and-even": true}}}' open_window --max 22 --total 207
shoot odd-and-even

settings='{"version": 4, "options": {"explore": {"enlarged": true, "layer": "strategy", "rows": [1, 20]}}}' open_window
eventually grep -qs '^210 ' "$XDG_CACHE_HOME/can-i-win/study-20.v1.txt"
shoot layer
rm -r "$XDG_CACHE_HOME/can-i-win"

open_window --game 15/100:4,9,6,1,15,3,14,7,13,8,12,10
shoot play

open_window --view strategy
press Right 6
shoot strategy

open_window --game 15/100:4,15,5,14,6,13,7,12 --view strategy
click 1205 86
press i
shoot practice

open_window --view strategy --lang zh
shoot zh

open_window --max 4 --total 8 --view search
press m m m
shoot search

open_window --view check
xclip -selection clipboard tests/data/answers/memo-1.csv
press ctrl+v
shoot check

open_window --lesson memoization
xdotool windowsize "$window" 1366 768
press p
press shift+Next shift+Next shift+Next shift+Next shift+Next shift+Next shift+Next Next
shoot projector
