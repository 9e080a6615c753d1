#!/bin/sh
# Keeps the agent from reading .env files.
if grep -Eq '[/"]\.env(\.local)?"'; then
  echo "That file holds secrets; ask for the value that you need." >&2
  exit 2
fi
