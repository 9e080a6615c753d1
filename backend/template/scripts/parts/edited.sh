# ---- Acting on the files that an edit changed --------------------------------
# each_edited_file PATTERNS FUNCTION calls FUNCTION with each matching file of the
# project that the tool call changed, from the project root.
each_edited_file() {
  export patterns="$1"
  inspect "$files_awk$globs_awk"'
    function main(    i, path) {
      if (text("tool_response.success") == "false") return
      read_files()
      for (i = 1; i <= files; i++) {
        path = relative(file[i])
        if (path !~ /^\// && listed(path, ENVIRON["patterns"]) && !seen[path]++) print "./" path
      }
    }'
  cd "$project" || exit 1
  while IFS= read -r edited; do
    if [ -f "$edited" ]; then "$2" "$edited" </dev/null; fi
  done <<FILES
$answer
FILES
}
