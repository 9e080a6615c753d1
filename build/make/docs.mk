.PHONY: docs
docs: ## Write the pages that are generated from the code
	go test ./backend/cli ./backend/lint -run Current -update
