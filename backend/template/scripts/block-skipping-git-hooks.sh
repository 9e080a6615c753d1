#!/bin/sh
# Blocks the ways around a project's Git hooks: --no-verify, commit -n, another
# core.hooksPath, and the variables that switch off Husky, Lefthook and pre-commit.
# Needs sh and awk. It reads the text of a command, so it cannot see into a script file.

rule='
function main(    c) {
  read_commands()
  for (c = 1; c <= commands; c++) {
    if (name[c] == "git" && skips(c))
      refuse("Skipping the Git hooks is blocked here. Fix what they report, or ask the user.")
  }
}

function skips(c,    i, a) {
  if (git[c] == "config") return tolower(arguments(c, git_at[c])) ~ /core\.hookspath .|unset.* core\.hookspath/
  if (git[c] !~ /^(commit|push|merge|pull|rebase|am|cherry-pick|revert)$/) return 0
  if (variable["HUSKY"] variable["LEFTHOOK"] ~ /0|false/ || variable["SKIP"] != "") return 1
  for (i = 1; i < git_at[c]; i++) if (tolower(arg[c, i]) ~ /^core\.hookspath=/) return 1
  while (++i <= args[c] && (a = arg[c, i]) != "--") {
    if (a ~ /^--no-veri(fy?)?$/ || (git[c] == "commit" && a ~ /^-[aeiopqsvz]*n/)) return 1
    if (a ~ /^(-[aeiopqsvz]*[mF]|--message|--file)$/) i++
  }
  return 0
}
'

. parts/event.sh
. parts/commands.sh

guard "$commands_awk$rule"
