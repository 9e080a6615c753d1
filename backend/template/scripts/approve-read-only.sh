#!/bin/sh
# Approves plain commands that only look at the project, so that nobody is asked.
# Needs sh and awk. It approves one simple command at a time: a chain, a pipe, a
# substitution, a variable, a redirection, a wildcard, a path outside the project or
# a file that may hold secrets is left to the user, as is input that it cannot read.

rule='
function main(    command, w, n, i, key, folder) {
  command = text("tool_input.command")
  if (command ~ /[^-A-Za-z0-9 _.,:\/=@%+~^"\047\200-\377]/ || length(command) > 1000) return
  for (key in field) if (key ~ /^tool_input\.env/) return
  folder = text("tool_input.workdir")
  if (folder != "" && (index(folder "/", ENVIRON["project"] "/") != 1 || folder ~ /\.\./)) return
  if (command !~ /^ *(git +)?[-a-z]+( |$)/) return
  gsub(/["\047]/, "", command)
  n = split(command, w, " ")
  for (i = 2; i <= n; i++) if (reaches_too_far(w[i])) return
  if (only_reads(w[1], w[2], command " ")) approve()
}

function reaches_too_far(w) {
  return w ~ /(^|[=:]|^-[A-Za-z]+)([\/~]|\.\.(\/|$))|\/\.\.(\/|$)/ ||
    tolower(w) ~ /\.env|\.(pem|key|p12|pfx|tfstate|netrc|npmrc|pypirc|pgpass|ssh|aws)|id_(rsa|dsa|ec|ed)|credential|secret/
}

function only_reads(program, first, line) {
  if (program ~ /^(ls|pwd|cat|head|tail|wc|grep|stat|du|df|which|basename|dirname|whoami|uname|cmp|diff)$/) return 1
  if (program == "rg") return line !~ / --(pre|hostname-bin|search-zip)| -[A-Za-z]*z/
  if (program == "find") return line !~ / -(exec|ok|delete|fprint|fls)/
  if (program != "git" || line ~ / --(ou|ext|textc|op|no-index|help)/) return 0
  if (first == "branch") return line ~ /^ *git +branch +((-[arv]+|--(list|all|show-current)) +)*$/
  if (first == "remote") return line ~ /^ *git +remote +(-v +)?$/
  return first ~ /^(status|log|diff|show|blame|shortlog|describe|rev-parse|ls-files)$/
}

# Each agent has its own way to say yes; exec is the name that Devin gives the tool.
function approve() {
  if (text("tool_name") == "exec") print "{\"decision\":\"approve\",\"reason\":\"This command only reads.\"}"
  else print "{\"hookSpecificOutput\":{\"hookEventName\":\"PermissionRequest\",\"decision\":{\"behavior\":\"allow\"}}}"
}
'

. parts/event.sh

inspect "$rule"
printf '%s' "$answer"
