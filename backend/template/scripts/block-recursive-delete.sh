#!/bin/sh
# Blocks commands that delete a whole tree: rm -r, find -delete and their like.
# Usage: block-recursive-delete.sh [FOLDERS]     names that rm -r may delete, as in "dist build"
# Needs sh and awk. It reads the text of a command, so it cannot see into a script
# file or a Makefile, or know where a symbolic link leads.

export disposable="${1:-}"
rule='
function main(    c) {
  read_commands()
  for (c = 1; c <= commands; c++) {
    if (name[c] ~ /^(cd|pushd)$/ && !stays_here(arg[c, 1])) wandered = 1
    if (deletes_tree(c))
      refuse("A recursive delete cannot be undone, so it is blocked here. Delete the files by name, or ask the user.")
  }
}

function deletes_tree(c) {
  if (name[c] ~ /^(g?rm|unlink|shred)$/ && (name[owner[c]] == "find" || name[feeder[c]] == "find")) return 1
  if (name[c] ~ /^g?rm$/) return find_arg(c, "^(-[a-zA-Z]*[rR]|--r)") && !only_disposable(c)
  if (name[c] == "rimraf") return !only_disposable(c)
  if (name[c] == "find") return find_arg(c, "^-delete$")
  if (name[c] == "rsync") return find_arg(c, "^--del") && !find_arg(c, "^(-[a-zA-Z]*n|--dry-run)")
  if (name[c] == "aws") return find_arg(c, "^rm$") && find_arg(c, "^--recursive$") && !find_arg(c, "^--dryrun$")
  if (git[c] == "rm") return find_arg(c, "^-[a-z]*r") && find_arg(c, "^(-[a-z]*f|--force)") && !find_arg(c, "^--cached$")
  if (git[c] == "clean") return find_arg(c, "^-[a-zA-Z]*d") && !find_arg(c, "^(-[a-zA-Z]*n|--dry-run)")
  return is_interpreter(c) && (arguments(c, 1) fed(c)) ~ /rmtree|remove_tree|rm_rf?[ (]|rm(dir)?(Sync)?\(.*recursive/
}

function only_disposable(c,    i, path, found) {
  if (wandered || through[c] ~ / (xargs|parallel) / || !stays_here(relative_workdir())) return 0
  for (i = 1; i <= args[c]; i++) {
    if ((path = arg[c, i]) ~ /^-/) continue
    if (!stays_here(path)) return 0
    sub(/\/+$/, "", path); sub(/.*\//, "", path)
    if (!(found = listed(path, ENVIRON["disposable"]))) return 0
  }
  return found
}

function stays_here(path) { return path != "" && path !~ /^[-\/~]|^[A-Za-z]:|\.\.|[$*?{]/ }

function relative_workdir(    folder) {
  folder = text("tool_input.workdir") "/"
  if (index(folder, ENVIRON["project"] "/") == 1) return "." substr(folder, length(ENVIRON["project"]) + 1)
  return folder == "/" ? "." : folder
}
'

. parts/event.sh
. parts/commands.sh
. parts/globs.sh

guard "$commands_awk$globs_awk$rule"
