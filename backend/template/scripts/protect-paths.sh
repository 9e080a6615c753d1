#!/bin/sh
# Blocks the file tools from changing the listed files and folders.
# Usage: protect-paths.sh PATTERNS     as in "package-lock.json vendor *.pb.go", at any depth
# Needs sh and awk. It goes by names, and does not see what a shell command writes.

export protected="${1:-}"
rule='
function main(    i, patterns) {
  read_files(); need_files()
  patterns = " " tolower(ENVIRON["protected"]) " "
  gsub(/\/+ /, " ", patterns); gsub(/ \.?\//, " ", patterns); gsub(/[^ ]+/, "*/&/*", patterns)
  for (i = 1; i <= files; i++) {
    if (listed("/" tolower(relative(file[i])) "/", patterns))
      refuse(relative(file[i]) " is protected, so it may not be edited. Run the tool that makes it, or ask the user.")
  }
}
'

. parts/event.sh
. parts/files.sh
. parts/globs.sh

guard "$files_awk$globs_awk$rule"
