# ---- Reading the event -------------------------------------------------------
# The event is JSON on stdin. awk reads it, because every machine has awk. A rule
# defines main(), and may call text("tool_input.command"), has(key) and refuse(why).
# In awk, the parameters after a wide gap are local variables.
event_awk='
# mawk reads one long record in quadratic time, so the event comes in short ones.
BEGIN { RS = "\\"; chunks = 1 }
{ chunk = chunk (NR > 1 ? RS : "") $0 }
length(chunk) > 1000 { chunk_at[chunks++] = chunk; chunk = "" }
END { chunk_at[chunks] = chunk; event = join(chunk_at, 1, chunks, ""); read_event(); main() }

function refuse(why) { print why; exit 3 }
function unreadable() { refuse("This hook could not read its input: it is not one whole JSON event.") }
function has(key) { return key in field }
function text(key) { return has(key) ? unescape(field[key]) : "" }

function read_event(    piece, pieces, i, mark, marks, j) {
  if (index(event, "\001") || event !~ /^[ \t\r\n]*[{]/) unreadable()
  # With escaped backslashes and quotes set aside, every second piece is a string.
  gsub(/\\\\/, "\001", event)
  gsub(/\\"/, "\002", event)
  pieces = split(event, piece, /"/)
  wanted = "value"
  for (i = 1; i <= pieces; i += 2) {
    gsub(/[][{}:,\r]/, " & ", piece[i])
    marks = split(piece[i], mark, " ")
    for (j = 1; j <= marks; j++) if (mark[j] != "\r") take(mark[j], 0)
    if (i < pieces) take(piece[i + 1], 1)
  }
  if (wanted != "end" || pieces % 2 == 0) unreadable()
}

function take(token, quoted) {
  if (quoted && wanted ~ /key/) { key_at[depth] = path_at[depth] unescape(token); wanted = ":"; return }
  if (!quoted && token == ":" && wanted == ":") { wanted = "value"; return }
  if (!quoted && token == "," && wanted == "more") { next_member(""); return }
  if (!quoted && token == closer_at[depth] && wanted ~ /more/) { wanted = --depth ? "more" : "end"; return }
  if (wanted !~ /value/) unreadable()
  if (!quoted && (token == "{" || token == "[")) {
    if (++depth > 200) unreadable()
    path_at[depth] = depth > 1 ? key_at[depth - 1] "." : ""
    closer_at[depth] = token == "{" ? "}" : "]"
    next_member(" or no more")
    return
  }
  if (!quoted && token !~ /^(true|false|null|-?[0-9][-+.0-9eE]*)$/) unreadable()
  if (quoted || token != "null") field[key_at[depth]] = token
  wanted = "more"
}

function next_member(optional) {
  key_at[depth] = path_at[depth] (++members)
  wanted = (closer_at[depth] == "}" ? "key" : "value") optional
}

function unescape(s,    part, parts, i, code, high) {
  gsub(/\\n/, "\n", s); gsub(/\\t/, "\t", s); gsub(/\\r/, "\r", s); gsub(/\\\//, "/", s)
  parts = split(s, part, /\\u/)
  for (i = 2; i <= parts; i++) {
    code = number(substr(part[i], 1, 4), 16)
    if (code >= 55296 && code < 56320) { high = code; part[i] = substr(part[i], 5); continue }
    if (code >= 56320 && code < 57344) code = 65536 + (high % 1024) * 1024 + code % 1024
    part[i] = utf8(code) substr(part[i], 5)
  }
  s = join(part, 1, parts, "")
  gsub(/\002/, "\"", s); gsub(/\001/, "\\", s)
  return s
}

function number(digits, base,    i, n) {
  for (i = 1; i <= length(digits); i++) n = n * base + index("123456789abcdef", tolower(substr(digits, i, 1)))
  return n + 0
}

function utf8(code,    tail, room) {
  if (code < 128) return code > 3 ? sprintf("%c", code) : ""
  for (room = 64; code >= room; room /= 2) { tail = sprintf("%c", 128 + code % 64) tail; code = int(code / 64) }
  return sprintf("%c", 256 - 2 * room + code) tail
}

# Joining by halves keeps a long text from being copied once for each piece.
function join(part, from, to, glue,    half) {
  if (from >= to) return from == to ? part[from] : ""
  half = int((from + to) / 2)
  return join(part, from, half, glue) glue join(part, half + 1, to, glue)
}
'

# inspect RULE runs a rule on the event and leaves what it printed in $answer.
# When the rule refuses or cannot run, the hook fails, and the agent goes on.
inspect() {
  command -v awk >/dev/null 2>&1 || give_up "This hook needs awk, which is not on the PATH."
  answer=$(LC_ALL=C awk "$event_awk$1")
  case $? in
    0) ;;
    3) give_up "$answer" ;;
    *) give_up "This hook could not finish checking the event." ;;
  esac
}

# guard RULE is inspect for a hook that protects something: it blocks instead.
guard() {
  refusal_status=2
  inspect "$1"
}

give_up() {
  printf '%s\n' "$1" >&2
  exit "$refusal_status"
}

refusal_status=1
project=${DEVIN_PROJECT_DIR:-${CLAUDE_PROJECT_DIR:-$PWD}}
export project
