#!/bin/sh
# Refuses every call to one MCP server. The hook's matcher picks the calls, so this
# script blocks whatever reaches it, and needs nothing but sh.
# Usage: deny-mcp-server.sh SERVER

cat >/dev/null 2>&1
printf 'The MCP server %s may not be used here. Do without it, or ask the user.\n' "${1:-that was called}" >&2
exit 2
