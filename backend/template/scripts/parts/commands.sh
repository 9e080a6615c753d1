# ---- Reading a command line --------------------------------------------------
# Splits a command line as a shell would, without running any of it. Command c has
# name[c], arg[c, 1..args[c]] and its redirections, target[c, 1..targets[c]]. It
# reads the output of feeder[c], and stands inside owner[c], as in $(...) or sh -c.
commands_awk='
function read_commands(    s) {
  if (!has("tool_input.command")) refuse("This hook could not read its input: the event holds no command.")
  variable["IFS"] = " "
  queue(text("tool_input.command"), 0)
  for (s = 1; s <= scripts; s++) read_script(script[s], script_owner[s])
}

function queue(source, c) { script[++scripts] = source; script_owner[scripts] = c }

function read_script(source, parent,    c, raw, n, i) {
  if ((read_bytes += length(source)) > 131072 || commands > 5000) too_much()
  gsub(/[ \t\r\n;&|()<>`"\047\\$#]/, "\001&\001", source)
  n = split(source, raw, /\001/)
  split("", tok); tokens = 0
  for (i = 1; i <= n; i++) if (raw[i] != "") tok[++tokens] = raw[i] ""
  at = 1; c = commands
  read_list("", parent)
  while (c < commands) look_inside(++c)
}

function too_much() { refuse("This command is too long or too deeply nested to check. Split it into smaller ones.") }

function read_list(closer, parent,    c, t, before) {
  if (++nesting > 12) too_much()
  owner[c = ++commands] = parent
  while (at <= tokens) {
    t = tok[at]
    if (t == closer && (t != "}" || !words[c])) { at++; break }
    if (t ~ /^[ \t\r]$/) at++
    else if (t == "\\" && tok[at + 1] == "\n") at += 2
    else if (t == "#" && !open_brace) while (at <= tokens && tok[at] != "\n") at++
    else if (t ~ /^[<>]$/ && tok[at + 1] == "(") { at += 2; read_list(")", c); add_word(c, "$(...)") }
    else if (t ~ /^[<>]$/ || (t tok[at + 1]) ~ /^([0-9][<>]|&>)$/) read_redirection(c, closer)
    else if (t == "(" || t == "{") { at++; grouped[c] = 1; read_list(t == "(" ? ")" : "}", c) }
    else if (t ~ /^[;&|)\n]$/) {
      if (tok[++at] ~ /^[&|]$/ && t == "|") t = t tok[at++]
      if (t == "\n") read_here_documents()
      if (!words[c] && !targets[c] && !grouped[c]) continue
      settle(c); before = c
      owner[c = ++commands] = parent
      if (t == "|" || t == "|&") feeder[c] = before
    }
    else add_word(c, read_word(c, closer))
  }
  settle(c); nesting--
}

# \003 marks where the value of an unquoted variable falls into several words.
function add_word(c, w,    part, n, i) {
  if (w ~ /^[A-Za-z_][A-Za-z_0-9]*=/) gsub(/\003/, " ", w)
  if (!index(w, "\003")) { word[c, ++words[c]] = w; return }
  n = split(w, part, /\003/)
  for (i = 1; i <= n; i++) if (part[i] != "") word[c, ++words[c]] = part[i]
}

function read_word(c, closer,    w, t) {
  while (at <= tokens && tok[at] !~ /^[ \t\r\n;&|()<>]$/ && !(tok[at] == "`" && closer == "`")) {
    t = tok[at++]
    if (t == "\\") { if (tok[at++] != "\n") w = w tok[at - 1] }
    else if (t == "\047") { while (at <= tokens && tok[at] != "\047") w = w tok[at++]; at++ }
    else if (t == "\"") w = w read_quoted(c)
    else if (t == "$" && tok[at] == "\047") w = w read_escapes()
    else if (t == "$" && tok[at] == "\"") continue
    else if (t == "$" || t == "`") { t = expand(t, c); gsub(/[ \t\n]/, "\003", t); w = w t }
    else if (w !~ /=/ && t ~ /^[^{=]*[{][^{}]*,[^{}]*[}][^{]*$/) w = alternatives(w, t)
    else w = w t
  }
  return w
}

# Spells out a{b,c}d as abd and acd.
function alternatives(w, t,    part, n, i, all) {
  n = split(t, part, /[{},]/)
  for (i = 2; i < n; i++) all = all (i > 2 ? "\003" : "") w part[1] part[i] part[n]
  return all
}

function read_quoted(c,    w, t) {
  while (at <= tokens && (t = tok[at++]) != "\"") {
    if (t == "\\" && tok[at] ~ /^[$`"\\\n]$/) { if (tok[at++] != "\n") w = w tok[at - 1] }
    else w = w (t == "$" || t == "`" ? expand(t, c) : t)
  }
  return w
}

function read_escapes(    w, t) {
  for (at++; at <= tokens && (t = tok[at++]) != "\047"; w = w t) {
    if (t != "\\") continue
    t = tok[at++]
    if (match(t, /^x[0-9a-fA-F][0-9a-fA-F]?/)) t = utf8(number(substr(t, 2, RLENGTH - 1), 16)) substr(t, RLENGTH + 1)
    else if (match(t, /^[0-7][0-7]?[0-7]?/)) t = utf8(number(substr(t, 1, RLENGTH), 8)) substr(t, RLENGTH + 1)
    else if (!sub(/^n/, "\n", t)) sub(/^t/, "\t", t)
  }
  return w
}

# Gives the value of a variable or a substitution where the line itself shows it.
function expand(t, c,    inner, id) {
  if (t == "`" || tok[at] == "(") {
    if (t == "$") at++
    inner = commands + 1
    read_list(t == "$" ? ")" : "`", c)
    return inner == commands && name[inner] ~ /^(echo|printf|which)$/ ? printed(inner) : "$(...)"
  }
  if (sub(/^[{][A-Za-z_0-9]+:?[-=]/, "", tok[at])) { open_brace += !sub(/[}]/, "", tok[at]); return "" }
  if (tok[at] ~ /^[{][^}]*$/) open_brace++
  if (!match(tok[at], /^([{][A-Za-z_][A-Za-z_0-9]*[}]|[A-Za-z_][A-Za-z_0-9]*)/)) return "$"
  id = substr(tok[at], 1, RLENGTH); gsub(/[{}]/, "", id)
  return (id in variable ? variable[id] : "$" id) substr(tok[at++], RLENGTH + 1)
}

function read_redirection(c, closer,    op, from, w) {
  if (tok[at] !~ /^[<>]$/) at++
  for (op = tok[at++]; tok[at] ~ /^[<>&|]$/; at++) op = op tok[at]
  if (op == "<<" && sub(/^-/, "", tok[at]) && tok[at] == "") at++
  while (tok[at] ~ /^[ \t]$/) at++
  from = at; w = read_word(c, closer)
  if (op == "<<<") input[c] = w
  else if (op == "<<") { here[++heres] = c; here_end[heres] = w; here_quoted[heres] = at - from > 1 }
  else if (w != "" && (op !~ /&$/ || w !~ /^[-0-9]+$/)) { target[c, ++targets[c]] = w; writes[c, targets[c]] = op ~ />/ }
}

function read_here_documents(    h, line, lines, n, t, bare) {
  while (heres_read < heres) {
    h = ++heres_read; n = 0
    for (; at <= tokens; lines[++n] = line) {
      for (line = ""; at <= tokens && (t = tok[at++]) != "\n"; line = line t) {
        if (here_quoted[h]) continue
        if (t == "\\") t = t tok[at++]
        else if (t == "$" || t == "`") t = expand(t, here[h])
      }
      bare = line; gsub(/^\t+|\r$/, "", bare)
      if (bare == here_end[h]) break
    }
    input[here[h]] = join(lines, 1, n, "\n")
    # With no end in sight, the << was more likely a shift, and these are commands.
    if (bare != here_end[h]) queue(input[here[h]], here[h])
  }
}

# Finds the program behind assignments, keywords and wrappers such as sudo or xargs.
function settle(c,    i, w, valued) {
  for (i = 1; i <= words[c]; i++) {
    w = word[c, i]
    if (match(w, /^[A-Za-z_][A-Za-z_0-9]*=/)) { variable[substr(w, 1, RLENGTH - 1)] = substr(w, RLENGTH + 1); continue }
    if (w ~ /^(!|if|then|elif|else|while|until|do|export|local|readonly|declare)$/) continue
    sub(/.*\//, "", w); w = tolower(w); sub(/\.exe$/, "", w)
    if (w == "command" && word[c, i + 1] ~ /^-[vV]$/) { w = "which"; i++ }
    if ((valued = wrapper(w)) == "") break
    through[c] = through[c] " " w " "
    while (word[c, i + 1] ~ /^-/) if (word[c, ++i] ~ "^(" valued ")$") i++
    if (w ~ /^(timeout|flock|chroot)$/) i++
    if (w ~ /^(env|watch|parallel)$/ && word[c, i + 1] ~ /^[^=]* /) queue(word[c, i + 1], c)
  }
  if (w ~ /^git-(push|send-pack)$/) { arg[c, ++args[c]] = substr(w, 5); w = "git" }
  if (i <= words[c]) name[c] = w == "hub" ? "git" : w
  while (++i <= words[c]) arg[c, ++args[c]] = word[c, i]
  if (name[c] == "for") variable[arg[c, 1]] = arguments(c, 3)
}

# Gives the options of a wrapper that take a value, and "" for any other program.
function wrapper(program) {
  if (program ~ /^(sudo|doas|pkexec)$/) return "-[A-Za-z]*[ugpCDRTU]|--(user|group|chdir)"
  if (program == "env") return "-[uC]|--(unset|chdir)"
  if (program ~ /^(xargs|parallel)$/) return "-[adEIjLnPs]"
  if (program == "timeout") return "-[ks]|--(signal|kill-after)"
  if (program ~ /^(nice|ionice|watch|stdbuf|flock)$/) return "-[cneiow]"
  if (program ~ /^(command|builtin|exec|nohup|time|setsid|busybox|chroot|caffeinate|npx|bunx)$/) return "-a"
  return ""
}

# Queues the commands that command c would start in its turn.
function look_inside(c,    i, code) {
  if (name[c] ~ /^(eval|trap)$/) queue(arguments(c, 1), c)
  else if (name[c] == "alias") { code = arguments(c, 1); sub(/^[^=]*=/, "", code); queue(code, c) }
  else if (name[c] == "ssh") {
    for (i = 1; arg[c, i] ~ /^-/; i++) if (arg[c, i] ~ /^-[bcDEeFIiJLlmOopQRSWw]$/) i++
    queue(arguments(c, i + 1), c)
  }
  else if (is_shell(c) || name[c] == "script") queue((i = find_arg(c, "^(-[a-z]*c[a-z]*|--command)$")) ? arg[c, i + 1 + (arg[c, i + 1] == "--")] : fed(c), c)
  else if (is_interpreter(c)) {
    if ((code = arguments(c, 1) "\n" fed(c)) !~ /system|exec|spawn|popen|subprocess/) return
    gsub(/[][,"\047`]/, " ", code); gsub(/[()]/, ";", code)
    queue(code, c)
  }
  else if (name[c] == "git") read_git(c)
  else if (name[c] == "find") { for (i = 1; i <= args[c]; i++) if (arg[c, i] ~ /^-(exec|ok)(dir)?$/) i = launch(c, i + 1) }
  else if (name[c] ~ /^(docker(-compose)?|podman|kubectl|uv|poetry|pipenv|conda|direnv|mise|bundle|p?npm|yarn|cmd)$/) {
    # Their options are too many to know, so the command starts at a familiar name.
    for (i = find_arg(c, "^(exec|run|/[cC])$"); i && i <= args[c]; i++)
      if (arg[c, i] ~ /^(\/.*\/)?(git|rm|find|curl|wget|sudo|env|(ba|da|z)?sh|python3?|node)$/) i = launch(c, i)
  }
}

# Makes a command of the arguments from place i on, and gives the place where it ends.
function launch(c, i,    inner) {
  if (commands > 5000) too_much()
  owner[inner = ++commands] = c
  for (; i <= args[c] && arg[c, i] !~ /^[;+]$/; i++) add_word(inner, arg[c, i])
  settle(inner)
  return i
}

# Sets git[c] to the subcommand, and git_at[c] to its place among the arguments.
function read_git(c,    i, alias) {
  for (i = 1; arg[c, i] ~ /^-/; i++) {
    if (arg[c, i] == "-C") git_folder[c] = arg[c, i + 1]
    if (arg[c, i] ~ /^(-[Cc]|--(git-dir|work-tree|namespace|config-env))$/) i++
    if (arg[c, i] ~ /^alias\./) alias = arg[c, i]
  }
  git[c] = arg[c, git_at[c] = i]
  if (sub(/^[^=]*=/, "", alias)) queue(aliased(alias) " " arguments(c, i + 1), c)
  if (git[c] == "config" && (i = find_arg(c, "^alias[.]"))) queue(aliased(arg[c, i + 1]), c)
  if (git[c] == "rebase" && (i = find_arg(c, "^(-x|--exec)$"))) queue(arg[c, i + 1], c)
  if (git[c] == "submodule" && (i = find_arg(c, "^foreach$"))) queue(arguments(c, i + 1 + (arg[c, i + 1] ~ /^-/)), c)
}

function aliased(alias) { return sub(/^!/, "", alias) ? alias : "git " alias }
function is_shell(c) { return name[c] ~ /^((ba|da|z|k|a|c|tc|fi)?sh|su|\$shell)$/ }
function is_interpreter(c) { return name[c] ~ /^(python[0-9.]*|node|deno|bun|perl|ruby|php|pwsh)$/ }

# Gives the text on the standard input of command c, where the line shows it.
function fed(c,    s, lines) {
  while (input[c] == "" && name[feeder[c]] ~ /^(cat|tee)$/) c = feeder[c]
  if (input[c] != "" || name[feeder[c]] !~ /^(echo|printf)$/) return input[c]
  # Whether \n ends a line depends on the shell, so both readings count.
  lines = s = printed(feeder[c])
  return gsub(/\\n/, "\n", lines) ? s "\n" lines : s
}

function printed(c) { return arguments(c, arg[c, 1] ~ /^(-[neE]+|%s(\\n)?)$/ ? 2 : 1) }

function arguments(c, from,    part, i) {
  for (i = from; i <= args[c]; i++) part[i] = arg[c, i]
  return join(part, from, args[c] + 0, " ")
}

# Gives the place of the first argument before -- that matches, or 0.
function find_arg(c, pattern,    i) {
  for (i = git_at[c] + 1; i <= args[c] && arg[c, i] != "--"; i++) if (arg[c, i] ~ pattern) return i
  return 0
}
'
