# ---- Finding the files that a tool call names --------------------------------
# Sets file[1..files]. A patch names its files in its headers, under any key.
files_awk='
function read_files(    key) {
  for (key in field) {
    if (key ~ /^tool_input\.(.*[._])?(path|file|filename)$/) add_file(text(key))
    else if (key ~ /^tool_input/ && text("tool_name") == "apply_patch") read_patch(text(key))
  }
}

function read_patch(patch,    line, lines, i, enveloped) {
  enveloped = patch ~ /\*\*\* Begin Patch/
  lines = split(patch, line, /\r?\n/)
  for (i = 1; i <= lines; i++) {
    if (sub(/^[ \t]*\*\*\* ((Add|Update|Delete) File|Move to): */, "", line[i]) ||
        (!enveloped && sub(/^((---|\+\+\+) "?([ab]\/)?|(rename|copy) (from|to) )/, "", line[i]))) {
      sub(/"?(\t.*| *)$/, "", line[i])
      if (line[i] != "/dev/null") add_file(line[i])
    }
  }
}

function add_file(path) {
  if (length(path) > 4096 || path ~ /\n/) refuse("This hook cannot check a path that is so long or holds a line break.")
  if (path != "") file[++files] = slashed(path)
}

function need_files() { if (!files) refuse("This hook could not read its input: the event names no file.") }

# Spells a Windows path as Git Bash does.
function slashed(path) {
  gsub(/\\/, "/", path)
  return path ~ /^[A-Za-z]:\// ? "/" tolower(substr(path, 1, 1)) substr(path, 3) : path
}

# Gives a path from the root, without . and .. in it.
function absolute(path,    part, parts, kept, n, i) {
  if (sub(/^(~|\$HOME)(\/|$)/, "", path)) path = ENVIRON["HOME"] "/" path
  if (path !~ /^\//) path = slashed(ENVIRON["project"]) "/" path
  parts = split(path, part, /\//)
  for (i = 1; i <= parts; i++) {
    if (part[i] == "..") n -= n > 0
    else if (part[i] != "" && part[i] != ".") kept[++n] = part[i]
  }
  return "/" join(kept, 1, n + 0, "/")
}

# Gives a path from the project root, or from the root for a file outside it.
function relative(path,    root) {
  path = absolute(path); root = absolute(".") "/"
  return index(path, root) == 1 ? substr(path, length(root) + 1) : path
}
'
