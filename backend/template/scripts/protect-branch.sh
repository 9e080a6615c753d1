#!/bin/sh
# Blocks committing on, pushing to, rewriting or deleting a protected branch.
# Usage: protect-branch.sh BRANCHES     as in "main release/*"
# Needs sh, awk and git. It reads the text of a command, so it cannot see into a
# script file or a Git alias. Protect the branch on the server as well.

export branches="${1:-main master}"
has_git=$(command -v git)
export has_git
rule='
function main(    c) {
  read_commands()
  folder = has("tool_input.workdir") ? within(ENVIRON["project"], text("tool_input.workdir")) : ENVIRON["project"]
  for (c = 1; c <= commands; c++) {
    if (name[c] == "cd") { folder = within(folder, arg[c, 1]); switched = "" }
    else if (git[c] == "push") check_push(c)
    else if (git[c] ~ /^(switch|checkout)$/) follow_switch(c)
    else if (git[c] == "branch" && find_arg(c, "^(-[a-zA-Z]*[dDfmM]|--(delete|force|move))")) check_branch(c)
    else if (git[c] == "update-ref") { read_operands(c); check(operand[1]) }
    else if (git[c] == "reset" && find_arg(c, "^(--(hard|soft|keep)|HEAD[~^].*)$")) check(current(c))
    else if (git[c] ~ /^(commit|merge|rebase|cherry-pick|revert|am)$/ && !find_arg(c, "^--(abort|ff-only|dry-run)$")) check(current(c))
  }
}

function check(branch) {
  sub(/^(refs\/)?heads\//, "", branch)
  if (listed(branch, ENVIRON["branches"]))
    refuse("The branch " branch " is protected. Work on another branch and open a pull request.")
}

function check_push(c,    n, branch) {
  n = read_operands(c)
  if (find_arg(c, "^--(all|branches|mirror)$") || arguments(c, git_at[c]) ~ /heads\/\*| :( |$)/)
    refuse("Pushing every branch would push a protected one too. Name the branch to push.")
  if (n < 2 && !find_arg(c, "^--tags$")) check(current(c))
  for (; n > 1; n--) {
    branch = operand[n]; sub(/^(.*:|\+)/, "", branch)
    check(branch ~ /^(HEAD|@|\$\(\.\.\.\))$/ ? current(c) : branch)
  }
}

function check_branch(c,    n) {
  n = read_operands(c)
  if (!find_arg(c, "^(-[a-zA-Z]*[dDmM]|--(delete|move))")) n = 1
  while (n > 0) check(operand[n--])
}

function follow_switch(c,    n) {
  n = read_operands(c)
  if (find_arg(c, "^-[BC]$")) check(operand[1])
  if (find_arg(c, "^(-[bBcC]|--create)$")) switched = operand[1]
  else if (n != 1 || arguments(c, git_at[c]) ~ / -- /) return
  else if (git[c] == "switch" || listed(operand[1], ENVIRON["branches"]) || ask_git(c, "rev-parse -q --verify " quote(operand[1])) != "") switched = operand[1]
}

function read_operands(c,    i, n) {
  split("", operand)
  for (i = git_at[c] + 1; i <= args[c]; i++) {
    if (arg[c, i] ~ /^(-o|--push-option|--repo|--receive-pack|--exec)$/) i++
    else if (arg[c, i] !~ /^-/) operand[++n] = arg[c, i]
  }
  return n + 0
}

function current(c) { return switched != "" ? switched : ask_git(c, "symbolic-ref --short -q HEAD") }

function ask_git(c, question,    line, reply) {
  if (ENVIRON["has_git"] == "") refuse("This hook needs git to tell the current branch, and git is not on the PATH.")
  line = "git -C " quote(within(folder, git_folder[c])) " " question " 2>/dev/null"
  line | getline reply; close(line)
  sub(/\n$/, "", reply)
  return reply
}

function within(base, path) {
  if (sub(/^(~|\$HOME)/, "", path)) return ENVIRON["HOME"] path
  if (sub(/^\$(DEVIN|CLAUDE)_PROJECT_DIR/, "", path)) return ENVIRON["project"] path
  return path ~ /\$/ ? base : path ~ /^(\/|[A-Za-z]:)/ ? path : base "/" path
}

function quote(s) { gsub(/\047/, "\047\"\047\"\047", s); return "\047" s "\047" }
'

. parts/event.sh
. parts/commands.sh
. parts/globs.sh

guard "$commands_awk$globs_awk$rule"
