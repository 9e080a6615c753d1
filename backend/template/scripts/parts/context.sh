# ---- Answering with context --------------------------------------------------
# add_context EVENT TEXT hands the first 16 KiB of TEXT to the model, as JSON.
add_context() {
  [ -n "$2" ] || return 0
  printf '%s\n' "$2" | LC_ALL=C awk -v event="$1" '
    BEGIN { printf "{\"hookSpecificOutput\":{\"hookEventName\":\"%s\",\"additionalContext\":\"", event }
    size > 16384 { next }
    (size += length($0) + 1) > 16384 {
      $0 = substr($0, 1, length($0) - (size - 16384))
      sub(/[\300-\377][\200-\277]*$/, "")
      $0 = $0 " [cut short]"
    }
    {
      if (NR == 1) sub(/^\357\273\277/, "")
      gsub(/\033\[[0-9;]*m/, ""); gsub(/[\\"]/, "\\\\&"); gsub(/\t/, "  "); gsub(/[\001-\037]/, "")
      printf "%s%s", (NR > 1 ? "\\n" : ""), $0
    }
    END { print "\"}}" }'
}
