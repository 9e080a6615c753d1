#!/bin/sh
# Runs the tests when the agent wants to stop, and sends it back once if they fail.
# Usage: tests-before-stop.sh COMMAND     as in "npm test"
# Needs sh, awk and the test command. It blocks only when stop_hook_active is false:
# blocking on the next Stop too, or on input that it cannot read, could loop forever.

main() {
  inspect 'function main() { print text("stop_hook_active") }'
  [ "$answer" = false ] || exit 0
  cd "$project" || exit 1
  output=$(sh -c "$1" 2>&1 </dev/null)
  case $? in
    0) exit 0 ;;
    126 | 127) give_up "The tests could not be started: $output" ;;
  esac
  echo "The tests fail ($1). Fix them before you stop, or tell the user why you cannot." >&2
  printf '%s\n' "$output" | tail -n 40 >&2
  exit 2
}

. parts/event.sh

main "$@"
