# FIRE_CLAUDE runs one offline turn of Claude Code. It is not part of this repository.
FIRE_CLAUDE ?= ../shared/tools/fire-claude
CLAUDE ?= $(TOOLS)/claude/claude
FUZZ_TIME ?= 30s

.PHONY: test-claude fuzz-json

test-claude: hookctl hooktap $(CLAUDE) | need-jq ## Check that the real Claude Code obeys what Hookbench writes
	@test -x $(FIRE_CLAUDE) || { echo "There is no $(FIRE_CLAUDE); name it with FIRE_CLAUDE=path." >&2; exit 1; }
	build/scripts/with-claude $(BIN) $(CLAUDE) $(FIRE_CLAUDE)

# The program is in the package for this platform, so no install script needs to run.
$(TOOLS)/claude/claude:
	npm install --ignore-scripts --no-audit --no-fund --prefix $(@D) @anthropic-ai/claude-code
	cd $(@D) && ln -s "$$(ls node_modules/@anthropic-ai/claude-code-*/claude | head -n 1)" claude

fuzz-json: ## Fuzz the JSON parser and the splicer, each for FUZZ_TIME
	go test ./backend/jsonc -run '^$$' -fuzz FuzzParse -fuzztime $(FUZZ_TIME)
	go test ./backend/jsonc -run '^$$' -fuzz FuzzEditor -fuzztime $(FUZZ_TIME)
