#!/bin/sh
# Exit status 2 blocks the command, and stderr tells the agent why.
if grep -Eq '(npm|pnpm|yarn) +publish'; then
  echo "Releases go through CI; do not publish from here." >&2
  exit 2
fi
