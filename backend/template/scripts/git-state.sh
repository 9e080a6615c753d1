#!/bin/sh
# Tells the agent where the repository stands when a session starts.
# Usage: git-state.sh [COMMITS]     how many recent commits to show
# Needs sh, awk and git. Outside a repository it says nothing.

main() {
  cat >/dev/null
  cd "${DEVIN_PROJECT_DIR:-${CLAUDE_PROJECT_DIR:-.}}" || exit 1
  command -v git >/dev/null 2>&1 || { echo "This hook needs git, which is not on the PATH." >&2; exit 1; }
  git rev-parse --git-dir >/dev/null 2>&1 || exit 0
  add_context SessionStart "$(
    echo "Git state at the start of this session:"
    git --no-optional-locks -c core.quotePath=false status --short --branch | awk 'NR <= 40; END { if (NR > 40) print "and " NR - 40 " more" }'
    echo "Recent commits:"
    git log --oneline --no-decorate -n "${1:-5}" 2>/dev/null
  )"
}

. parts/context.sh

main "$@"
