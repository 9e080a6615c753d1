#!/bin/sh
# Shows a desktop notification when the agent ends its turn.
# Usage: notify-when-done.sh [MESSAGE]
# Needs notify-send on Linux, or osascript on macOS. Without a desktop, as in CI,
# it does nothing. It never keeps the agent from stopping.

cat >/dev/null
project=${DEVIN_PROJECT_DIR:-${CLAUDE_PROJECT_DIR:-$PWD}}
title=${project##*/}
message=${1:-The agent has finished.}

if command -v osascript >/dev/null 2>&1; then
  osascript -e 'on run argv' -e 'display notification (item 2 of argv) with title (item 1 of argv)' -e 'end run' \
    -- "$title" "$message" >/dev/null
elif command -v notify-send >/dev/null 2>&1; then
  notify-send -- "$title" "$message" >/dev/null
fi
exit 0
