#!/bin/sh
# Blocks running a download unread: curl ... | sh, sh -c "$(curl ...)", bash <(wget ...),
# and saving a script and running it in the same command line.
# Needs sh and awk. It reads the text of one command, so it cannot see into a script
# file, or a download that is run by a later command.

rule='
function main(    c, up) {
  read_commands()
  for (c = 1; c <= commands; c++) {
    if (name[c] !~ /^(curl|wget2?|fetch|https?|xh|aria2c|nc|ncat|iwr|irm|invoke-(webrequest|restmethod))$/) continue
    note_saved_files(c)
    for (up = c; up; up = owner[up]) holds_download[up] = 1
  }
  for (c = 1; c <= commands; c++) {
    if (holds_download[c] && words[c] && name[c] == "") in_variable = 1
    else if (in_variable && (name[c] arguments(c, 1) input[c]) ~ /\$\(\.\.\.\)/) holds_download[c] = 1
    piped_download[c] = holds_download[feeder[c]] || piped_download[feeder[c]] || piped_download[owner[c]]
    if (piped_download[c]) note_saved_files(c)
    if ((piped_download[c] && runs_its_input(c)) || (holds_download[c] && runs_substitution(c)) || runs_saved_file(c))
      refuse("Running a download unread is blocked here. Save it to a file, read it, and run it as a separate step.")
  }
}

function runs_code(c) { return is_shell(c) || is_interpreter(c) || name[c] ~ /^(eval|source|\.|iex)$/ }

# Gives the script file or the inline code that a shell or an interpreter is to run.
function program(c,    i) {
  for (i = 1; arg[c, i] ~ /^[-+]./; i++) {
    if (is_shell(c) && arg[c, i] ~ /^-[a-z]*s[a-z]*$/) return ""
    if (is_shell(c) && arg[c, i] ~ /^[-+][a-z]*o$/) i++
    if (is_interpreter(c) && arg[c, i] ~ /^-m./) return arg[c, i]
  }
  return arg[c, i]
}

function runs_its_input(c) {
  if (name[c] == "") return through[c] ~ / sudo /
  if (is_interpreter(c) && program(c) ~ /(exec|eval) *\(/) return 1
  return runs_code(c) && (name[c] == "su" || through[c] ~ / xargs / || program(c) ~ /^(-|\/dev\/(stdin|fd\/0)|\$\(\.\.\.\))?$/)
}

function runs_substitution(c) {
  if (!runs_code(c)) return name[c] == "$(...)"
  return (program(c) != "" ? program(c) : input[c] target[c, 1]) ~ /^ *\$\(\.\.\.\)/
}

function note_saved_files(c,    i, to_file) {
  for (i = 1; i <= targets[c]; i++) if (writes[c, i]) saved[last_part(target[c, i])] = c
  to_file = name[c] ~ /^(wget|tee)/ || find_arg(c, "^(-[a-zA-Z]*O|--remote-name)")
  for (i = 1; i <= args[c]; i++) {
    if (to_file || arg[c, i - 1] ~ /^(-[a-zA-Z]*o|--output)$/) saved[last_part(arg[c, i])] = c
    if (match(arg[c, i], /^(-[fsSL]*[oO]|--output(-document)?=)/)) saved[last_part(substr(arg[c, i], RLENGTH + 1))] = c
  }
}

function runs_saved_file(c,    path) {
  if (runs_code(c)) path = program(c) == "" ? target[c, 1] : program(c)
  else if ((path = word[c, words[c] - args[c]]) !~ /\//) return 0
  return path != "" && (last_part(path) in saved) && saved[last_part(path)] < c
}

function last_part(path) { sub(/\?.*/, "", path); sub(/.*\//, "", path); return path }
'

. parts/event.sh
. parts/commands.sh

guard "$commands_awk$rule"
