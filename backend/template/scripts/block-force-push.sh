#!/bin/sh
# Blocks a git push that could overwrite commits on the remote.
# Usage: block-force-push.sh [allow|block]     what to do with --force-with-lease
# Needs sh and awk. It reads the text of a command, so it cannot see into a script
# file, a Makefile, or an alias or setting that is already in the Git config.

export lease="${1:-block}"
rule='
function main(    c) {
  read_commands()
  for (c = 1; c <= commands; c++) {
    if (git[c] ~ /^(push|send-pack)$/ && forces(c))
      refuse("A force push can erase commits on the remote, so it is blocked here. Push without force, or ask the user.")
  }
}

function forces(c,    i, a) {
  for (i = 1; i < git_at[c]; i++) if (arg[c, i] ~ /^remote\..*\.(push=\+|mirror(=true)?$)/) return 1
  for (i++; i <= args[c]; i++) {
    a = arg[c, i]
    if (a ~ /^(-[a-z]*o|--push-option|--repo|--receive-pack|--exec)$/ && a !~ /^-[a-z]*f/) i++
    else if (a ~ /^-[46a-np-z]*f/) return 1                            # -f, also bundled: -uf
    else if (a ~ /^--(for|forc|force|m|mi|mir|mirr|mirro|mirror)$/) return 1  # Git accepts a shortened option
    else if (a ~ /^--force-w/ && ENVIRON["lease"] != "allow") return 1
    else if (a ~ /^\+./) return 1                                      # +main
  }
  return through[c] ~ / xargs / && fed(c) ~ /(^| )(-f|--force|\+)/
}
'

. parts/event.sh
. parts/commands.sh

guard "$commands_awk$rule"
