#!/bin/sh
# Blocks the Git commands that throw away work which is in no commit or branch.
# Needs sh and awk. It reads the text of a command, so it cannot see into a script
# file or a Git alias, or tell "git checkout NAME" of a file from that of a branch.

rule='
function main(    c) {
  read_commands()
  for (c = 1; c <= commands; c++) {
    if (discards(c))
      refuse("This git " git[c] " would discard work for good, so it is blocked here. Use git stash, or ask the user.")
  }
}

function discards(c,    rest) {
  rest = arguments(c, git_at[c] + 1) " "
  if (git[c] == "reset") return find_arg(c, "^--ha(rd?)?$")
  if (git[c] == "clean") return !find_arg(c, "^(-[a-zA-Z]*n|--dry-run)")
  if (git[c] == "checkout") return find_arg(c, "^(-[a-z]*f|--force|\\.|\\./|:/|\\*)$") || rest ~ /(^| )-- ./
  if (git[c] == "switch") return find_arg(c, "^(-f|--force|--discard-changes)$")
  if (git[c] == "restore") return !find_arg(c, "^(-[a-zA-Z]*S|--staged)") || find_arg(c, "^(-[a-zA-Z]*W|--worktree)")
  if (git[c] == "stash") return rest ~ /^(drop|clear) /
  if (git[c] == "branch") return find_arg(c, "^-[a-z]*D") || (find_arg(c, "^(-[a-z]*d|--delete)") && find_arg(c, "^(-[a-z]*f|--force)"))
  return git[c] == "reflog" && rest ~ /^(expire|delete) /
}
'

. parts/event.sh
. parts/commands.sh

guard "$commands_awk$rule"
