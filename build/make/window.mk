# The window's benchmarks run under Xvfb, against an empty Wails window.
.PHONY: empty-window
bench: empty-window | need-xvfb

empty-window: | need-webkit
	go build -tags desktop,production,$(WEBKIT_TAG) -ldflags '$(LDFLAGS)' -o $(BIN)/$@ ./build/bench/empty
