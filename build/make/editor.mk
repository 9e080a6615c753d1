# FIRE_CLAUDE runs one offline turn of Claude Code. It is not part of this repository.
FIRE_CLAUDE ?= ../shared/tools/fire-claude
CLAUDE ?= $(TOOLS)/claude/node_modules/.bin/claude
FUZZ_TIME ?= 30s

.PHONY: test-claude fuzz-json

test-claude: hookctl hooktap $(CLAUDE) | need-jq ## Check that the real Claude Code obeys what Hookbench writes
	@test -x $(FIRE_CLAUDE) || { echo "There is no $(FIRE_CLAUDE); name it with FIRE_CLAUDE=path." >&2; exit 1; }
	build/scripts/with-claude $(BIN) $(CLAUDE) $(FIRE_CLAUDE)

$(TOOLS)/claude/node_modules/.bin/claude:
	npm install --no-audit --no-fund --prefix $(TOOLS)/claude @anthropic-ai/claude-code

fuzz-json: ## Fuzz the JSON parser and the splicer, each for FUZZ_TIME
	go test ./backend/jsonc -run '^$$' -fuzz FuzzParse -fuzztime $(FUZZ_TIME)
	go test ./backend/jsonc -run '^$$' -fuzz FuzzEditor -fuzztime $(FUZZ_TIME)
