#!/bin/sh
# Blocks the file tools from changing anything outside the project. It follows
# .. and symbolic links to where they really lead.
# Usage: block-writes-outside-project.sh [FOLDER]     one more folder to allow, such as /tmp
# Needs sh, awk and readlink. It does not see what a shell command writes.

main() {
  guard "$files_awk"'function main(    i) { read_files(); need_files(); for (i = 1; i <= files; i++) print file[i] }'
  root=$(resolve "$project") || give_up "This hook could not find the project folder."
  also=$(resolve "${1:-$project}") || also=$root
  while IFS= read -r path; do
    real=$(resolve "$path") || give_up "This hook could not tell where $path leads."
    case $real in
      "$root"/* | "$also"/*) ;;
      *) give_up "$path is outside the project, so it may not be changed. Ask the user." ;;
    esac
  done <<FILES
$answer
FILES
}

# resolve PATH prints where a path leads, whether or not the file exists yet.
resolve() {
  case $1 in
    /*) rest=$1 ;;
    [A-Za-z]:*) rest=$(cd "$1" && pwd) || return 1 ;;
    \~ | \~/*) rest=$HOME${1#\~} ;;
    *) rest=$root/$1 ;;
  esac
  reached='' links=0
  while [ -n "$rest" ]; do
    step=${rest%%/*}
    case $rest in */*) rest=${rest#*/} ;; *) rest='' ;; esac
    if [ "$step" = .. ]; then
      reached=${reached%/*}
    elif [ -z "$step" ] || [ "$step" = . ]; then
      continue
    elif [ -L "$reached/$step" ]; then
      links=$((links + 1))
      [ "$links" -le 40 ] && link=$(readlink "$reached/$step" 2>/dev/null) || return 1
      case $link in /*) reached='' ;; esac
      rest=$link/$rest
    else
      reached=$reached/$step
    fi
  done
  printf '%s\n' "$reached"
}

. parts/event.sh
. parts/files.sh

main "$@"
