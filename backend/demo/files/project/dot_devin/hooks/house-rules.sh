#!/bin/sh
# Tells the agent the project's rules when a session starts.
cat >/dev/null
echo '{"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Run npm test before you finish. Releases go through CI."}}'
