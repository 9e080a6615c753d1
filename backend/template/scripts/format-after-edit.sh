#!/bin/sh
# Runs a formatter on each file that the agent changed.
# Usage: format-after-edit.sh COMMAND PATTERNS     as in "gofmt -w" "*.go"
# Needs sh, awk and the formatter. The file is added to COMMAND as its last argument.

main() {
  formatter=$1 status=0
  each_edited_file "${2:-*}" format
  exit "$status"
}

# Whatever the formatter prints goes to stderr: on stdout, the agent expects JSON.
format() {
  sh -c "$formatter \"\$1\"" sh "$1" >&2 || status=1
}

. parts/event.sh
. parts/files.sh
. parts/globs.sh
. parts/edited.sh

main "$@"
