# ---- Matching names ----------------------------------------------------------
globs_awk='
# Reports whether s matches one of the space-separated patterns, where * is any text.
function listed(s, patterns,    pattern, n) {
  for (n = split(patterns, pattern, " "); n > 0; n--) if (s ~ "^" glob_regex(pattern[n]) "$") return 1
  return 0
}

function glob_regex(glob) {
  gsub(/[][\\^$.+(){}|]/, "\\\\&", glob); gsub(/\?/, ".", glob); gsub(/\*+/, ".*", glob)
  return glob
}
'
