.PHONY: bench
bench: build | need-jq need-time ## Time every feature and print the table of ratios (ONLY=pattern runs a few)
	go run ./build/bench -bin build/bin -only '$(ONLY)'
