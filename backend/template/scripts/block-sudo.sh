#!/bin/sh
# Blocks commands that run as another user: sudo, su, doas and pkexec.
# Needs sh and awk. It reads the text of a command, so it cannot see into a script file.

rule='
function main(    c) {
  read_commands()
  for (c = 1; c <= commands; c++) {
    if (through[c] ~ / (sudo|doas|pkexec) / || name[c] ~ /^(su|sudoedit|runuser|run0)$/)
      refuse("Running as root or as another user is blocked here. Ask the user to run this command.")
  }
}
'

. parts/event.sh
. parts/commands.sh

guard "$commands_awk$rule"
