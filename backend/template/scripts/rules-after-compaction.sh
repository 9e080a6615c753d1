#!/bin/sh
# Repeats the project's rules once after the conversation has been compacted.
# Usage: rules-after-compaction.sh FILE     the file of the project that holds them
# Needs sh and awk. Devin is not known to take context from PostCompaction, so that
# event leaves a mark, and the next tool result or message carries the rules.

main() {
  inspect 'function main(    id) { id = text("session_id"); gsub(/[^-A-Za-z0-9]/, "_", id); print text("hook_event_name") " " id }'
  event=${answer% *}
  marks=${XDG_STATE_HOME:-$HOME/.local/state}/devin-hooks
  mark=$marks/compacted-${answer#* }
  if [ "$event" = PostCompaction ]; then
    mkdir -p "$marks" && touch "$mark" || exit 1
  elif [ -f "$mark" ]; then
    rm -f "$mark"
    cd "$project" || exit 1
    if [ -f "$1" ]; then
      add_context "$event" "$(echo "The conversation was compacted. These rules still hold:"; cat <"$1")"
    fi
  fi
}

. parts/event.sh
. parts/context.sh

main "$@"
