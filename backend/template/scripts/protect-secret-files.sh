#!/bin/sh
# Blocks reading or changing files that hold secrets, by a file tool or a command.
# Usage: protect-secret-files.sh [PATTERNS]     further names, as in "*.tfvars vault.json"
# Needs sh and awk. It goes by the names in a tool call, so it cannot see what a
# search of a whole folder, a script or a symbolic link reaches.

export more="${1:-}"
rule='
BEGIN {
  secret = ".env .env.* *.env .envrc *.pem *.key *.p12 *.pfx *.jks *.keystore *.tfstate id_rsa* id_dsa* id_ecdsa* " \
    "id_ed25519* .netrc .npmrc .pypirc .pgpass .git-credentials credentials.json secrets.json secrets.yml " \
    "secrets.yaml .ssh .ssh/* .aws .aws/* .gnupg .gnupg/* .kube/config .docker/config.json .config/gh/hosts.yml " \
    ".config/gcloud/* etc/shadow proc/*/environ " tolower(ENVIRON["more"])
  harmless = "*.example *.sample *.template *.dist *.pub process.env import.meta.env"
}

function main(    c, i) {
  if (has("tool_input.command") && text("tool_name") != "apply_patch") {
    read_commands()
    for (c = 1; c <= commands; c++) check_command(c)
    return
  }
  read_files()
  if (!has("tool_input.pattern")) need_files()
  for (i = 1; i <= files; i++) check(file[i])
  check(text("tool_input.glob_pattern") text("tool_input.glob"))
}

function check_command(c,    i, a, searches, pattern_next) {
  for (i = 1; i <= targets[c]; i++) check(target[c, i])
  if (is_interpreter(c)) check_strings(fed(c))
  if (only_names(c) && !(feeder[c + 1] == c && through[c + 1] ~ / xargs /)) return
  searches = name[c] ~ /^([ef]?grep|rg|ag|sed|awk|[jy]q)$/
  pattern_next = searches && !find_arg(c, "^(-[a-zA-Z]*[ef]|--(regexp|file))")
  for (i = 1; i <= args[c]; i++) {
    a = arg[c, i]
    if (a ~ /^(-[a-z]*m|--message|--title|--body|--exclude)$/ && name[c] ~ /^(git|gh|rsync|tar)$/) i++
    else if (searches && a ~ /^(-[ABCm]|-[a-zA-Z]*e|--regexp)$/) i++
    else if (a ~ /^--(exclude|message)/) continue
    else if (pattern_next && a !~ /^-/) pattern_next = 0
    else if (is_interpreter(c) && a ~ /[ (]/) check_strings(a)
    else if (a !~ /^https?:/ && !is_dotted_name(c, a)) { check(a); if (sub(/.*[=@:<]/, "", a)) check(a) }
  }
}

# To a program that takes tests or settings by name, Test.key is a file only if one is there.
function is_dotted_name(c, a) {
  if (a !~ /^[-A-Za-z0-9_.]*[A-Za-z0-9_]\.(key|env)$|^\.key$/ || a ~ /^-/ || moves_away()) return 0
  if (git[c] != "config" && name[c] !~ /^(go|cargo|p?npm|yarn|jest|vitest|mocha|pytest|rspec|mvnw?|gradlew?|dotnet|gh|redis-cli)$/) return 0
  if (++looked > 50) return 0
  return system("cd \"$project\" && test ! -e " a) == 0
}

function moves_away(    c) {
  if (moves == "") {
    moves = has("tool_input.workdir") && absolute(text("tool_input.workdir")) != absolute(".")
    for (c = 1; c <= commands; c++) moves += name[c] ~ /^(cd|pushd)$/
  }
  return moves
}

function only_names(c) {
  if (name[c] == "find") return !find_arg(c, "^-(exec|ok|delete)")
  return name[c] ~ /^(echo|printf|ls|stat|test|\[\[?|which)$/ || git[c] ~ /^(check-ignore|status|ls-files)$/
}

function check_strings(code,    part, n, i) {
  n = split(code, part, /["\047]/)
  for (i = 2; i <= n; i += 2) check(part[i])
}

function check(path,    tail) {
  if (path == "" || length(path) > 4096 || listed(tolower(path), harmless)) return
  # A wildcard that starts like a secret, as in .env* or .e?v, would reach one.
  tail = path; sub(/.*\//, "", tail); gsub(/\[[^]]*\]/, "?", tail)
  if (tail ~ /^(\.|id_).*[*?]/ && (listed(".env", tail) || listed("id_rsa", tail))) keep_out(path)
  tail = tolower(path ~ /(^|\/)\.\.?\/|\/\/|\/$/ ? absolute(path) : path)
  do if (tail ~ secret_regex()) keep_out(path); while (sub(/^[^\/]*\//, "", tail))
}

function secret_regex(    pattern, n, i) {
  if (secret_names != "") return secret_names
  n = split(secret, pattern, " ")
  for (i = 1; i <= n; i++) { pattern[i] = glob_regex(pattern[i]); if (pattern[i] !~ /\//) gsub(/\.\*/, "[^/]*", pattern[i]) }
  return secret_names = "^(" join(pattern, 1, n, "|") ")$"
}

function keep_out(path) { refuse(path " may hold secrets, so it is off limits here. Ask the user for what you need from it.") }
'

. parts/event.sh
. parts/commands.sh
. parts/files.sh
. parts/globs.sh

guard "$commands_awk$files_awk$globs_awk$rule"
