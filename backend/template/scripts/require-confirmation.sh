#!/bin/sh
# Keeps the listed commands for the user to confirm.
# Usage: require-confirmation.sh COMMANDS     separated by commas, as in "npm publish, terraform apply"
# Needs sh and awk. A hook cannot make Devin ask, so there it blocks the command and
# tells the agent to hand it to the user; Claude Code shows its own question. It reads
# the text of a command, so it cannot see into a script file.

export reserved="${1:-}"
rule='
function main(    c, entry, n) {
  read_commands()
  for (n = split(ENVIRON["reserved"], entry, /,/); n > 0; n--) {
    for (c = 1; c <= commands; c++) if (runs(c, entry[n])) { ask(entry[n]); return }
  }
}

# The words of an entry must come in order, with any options between them.
function runs(c, entry,    w, n, i, matched) {
  n = split(entry, w, " "); sub(/.*\//, "", w[1])
  if (!n || name[c] != tolower(w[1])) return 0
  for (i = matched = 1; i <= args[c] && matched < n; i++) if (arg[c, i] == w[matched + 1]) matched++
  return matched == n
}

function ask(entry) {
  gsub(/^ +| +$/, "", entry)
  if (text("tool_name") == "exec" || !has("tool_name"))
    refuse(entry " needs the confirmation of the user. Show them the exact command, and ask them to run it themselves.")
  print "{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"ask\"," \
    "\"permissionDecisionReason\":\"This project asks you to confirm this command.\"}}"
}
'

. parts/event.sh
. parts/commands.sh

guard "$commands_awk$rule"
printf '%s' "$answer"
