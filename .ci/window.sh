# shellcheck shell=bash
# Sourced by scripts that work the real window. It starts a private X server and a private home,
# and removes both at exit. The caller sets $program, and may set $screen.

scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache XDG_RUNTIME_DIR=$scratch
export LC_ALL=C.UTF-8
unset WAYLAND_DISPLAY LANGUAGE DBUS_SESSION_BUS_ADDRESS
# shellcheck disable=SC2086 # $screen may go on with more of Xvfb's flags.
Xvfb -displayfd 3 -screen 0 ${screen:-1440x1000x24} -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
server=$!
app=
# A window manager or a compositor.
desktop=
trap 'close_window; kill $desktop $server; wait; rm -rf "$scratch"' EXIT

close_window() {
  [ -z "$app" ] || { kill "$app"; wait "$app"; } || true
  app=
}

# Repeats a command until it succeeds, for a minute at most.
eventually() {
  local until=$((SECONDS + 60))
  until "$@"; do
    [ $SECONDS -lt $until ] || { echo "Never happened: $*" >&2; return 1; }
    sleep 0.2
  done
}

eventually test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY

# If the window is gone, `import` waits for a click on another.
picture() { timeout 10 import -window "$window" -strip "$1"; }

# Whether the window shows at least $2 pixels of the colour $1.
shows() {
  picture "$scratch/seen.png" || return
  [ "$(convert "$scratch/seen.png" -fill black +opaque "$1" -fill white -opaque "$1" -format '%[fx:int(mean*w*h)]' info:)" -ge "$2" ]
}

# Opens the window afresh with these flags, and with $settings as its settings file if that is set.
open_window() {
  close_window
  rm -rf "$XDG_CONFIG_HOME"
  mkdir -p "$XDG_CONFIG_HOME/can-i-win"
  [ -z "${settings:-}" ] || echo "$settings" >"$XDG_CONFIG_HOME/can-i-win/settings.json"
  "${program:?}" "$@" &
  app=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$app" | head -n 1)
  xdotool windowmove "$window" 0 0 windowfocus "$window" mousemove 1439 999
  eventually shows '#1a202c' 500
}

click() { xdotool mousemove "$1" "$2" sleep 0.5 click 1 sleep 0.5 mousemove 1439 999; }
press() { xdotool key --delay 300 "$@"; }
