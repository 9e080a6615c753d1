#!/bin/sh
# Runs a linter on each file that the agent changed, and tells the agent its findings.
# Usage: lint-after-edit.sh COMMAND PATTERNS     as in "ruff check" "*.py"
# Needs sh, awk and the linter. The file is added to COMMAND as its last argument.

main() {
  linter=$1 findings=''
  each_edited_file "${2:-*}" lint
  add_context PostToolUse "$findings"
}

lint() {
  output=$(sh -c "$linter \"\$1\"" sh "$1" 2>&1)
  case $? in
    0) ;;
    126 | 127) give_up "The linter could not be started: $output" ;;
    *) findings="${findings}The linter found problems in $1:
$output
" ;;
  esac
}

. parts/event.sh
. parts/files.sh
. parts/globs.sh
. parts/edited.sh
. parts/context.sh

main "$@"
