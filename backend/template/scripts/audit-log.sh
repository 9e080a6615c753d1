#!/bin/sh
# Appends a line of JSON for each tool call: when, where, which tool, and on what.
# Usage: audit-log.sh [FILE]     by default ~/.local/state/devin-hooks/audit.jsonl
# Needs sh and awk. File contents and output are never logged, a command is cut at
# its first line, and words that look like secrets are hidden.

main() {
  now=$(date -u +%Y-%m-%dT%H:%M:%SZ)
  export now
  inspect "$files_awk$secrets_awk$rule"
  cd "$project" || exit 1
  log=${1:-${XDG_STATE_HOME:-$HOME/.local/state}/devin-hooks/audit.jsonl}
  case $log in \~/*) log=$HOME${log#\~} ;; esac
  umask 077
  mkdir -p -- "$(dirname -- "$log")" && printf '%s\n' "$answer" >>"$log" || exit 1
}

rule='
function main() {
  read_files()
  print "{\"time\":" json(ENVIRON["now"]) ",\"project\":" json(ENVIRON["project"]) ",\"session\":" json(text("session_id")) \
    ",\"tool\":" json(text("tool_name")) ",\"on\":" json(files ? join(file, 1, files, " ") : hide(text("tool_input.command"))) \
    ",\"failed\":" (text("tool_response.success") == "false" ? "true" : "false") "}"
}

function hide(command,    cut, w, n, i, part, parts) {
  cut = sub(/\n.*/, "", command)
  if (length(command) > 1000) { command = substr(command, 1, 1000); cut = 1; sub(/[^ ]*$/, "", command) }
  gsub(/:\/\/[^ \/]*@/, "://[hidden]@", command)
  # Nothing tells where a quoted value ends, so all that follows a telling word goes.
  if (match(tolower(command), /(password|passwd|pwd|secret|token|key|authorization|cookie|credentials?)[a-z_]*["\047]?[=:]|--?[-a-z]*(password|pass|secret|token|key|auth) |bearer |(curl|wget) (.* )?(-u|--user)[ =]?|(mysql[a-z]*|sshpass|login) (.* )?-p/))
    command = substr(command, 1, RSTART + RLENGTH - 1) "[hidden]"
  n = split(command, w, " ")
  for (i = 1; i <= n; i++) {
    for (parts = split(w[i], part, /[^-A-Za-z0-9_]/); parts > 0; parts--) if (secret_kind(part[parts]) != "") w[i] = "[hidden]"
  }
  return join(w, 1, n, " ") (cut ? " ..." : "")
}

function json(s) { gsub(/[\\"]/, "\\\\&", s); gsub(/[\001-\037]/, " ", s); return "\"" s "\"" }
'

. parts/event.sh
. parts/files.sh
. parts/secrets.sh

main "$@"
