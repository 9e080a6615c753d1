#!/bin/sh
# Puts the project's rules beside every message, where a long session cannot lose them.
# Usage: project-rules.sh RULES [FILE]     a text, and a file of the project that holds more
# Needs sh and awk. A file that does not exist adds nothing.

main() {
  cat >/dev/null
  cd "${DEVIN_PROJECT_DIR:-${CLAUDE_PROJECT_DIR:-.}}" || exit 1
  add_context UserPromptSubmit "$(
    if [ -n "${1:-}" ]; then printf '%s\n' "$1"; fi
    if [ -f "${2:-}" ]; then cat <"$2"; fi
  )"
}

. parts/context.sh

main "$@"
