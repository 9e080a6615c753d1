#!/bin/sh
# Keeps the agent from deleting whole folders.
if grep -Eq 'rm +-(rf|fr)'; then
  echo "Recursive deletes need a human." >&2
  exit 2
fi
