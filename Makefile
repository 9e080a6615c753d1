# Every target installs what it needs; `make help` lists them.

.DEFAULT_GOAL := help
.DELETE_ON_ERROR:

GOLANGCI_LINT_VERSION := v2.15.0

BIN := build/bin
TOOLS := build/tools
NEED := build/scripts/need
LDFLAGS ?= -s -w
WEBKIT_TAG := webkit2_41

GOLANGCI_LINT ?= $(CURDIR)/$(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
NPX := cd frontend && npx --no-install

NODE_MODULES := frontend/node_modules/.package-lock.json
BINDINGS := frontend/src/api/wailsjs/go/models.ts
ASSETS := frontend/dist/index.html
GO_SOURCES := main.go go.mod $(shell find app backend -name '*.go' ! -name '*_test.go')
FRONTEND_SOURCES := frontend/index.html frontend/vite.config.ts $(shell find frontend/src -type f ! -path '*/wailsjs/*')

.PHONY: help build hookbench hookctl hooktap frontend bindings run dev
.PHONY: test test-go test-browser spec lint lint-go lint-frontend typecheck format clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: hookbench hookctl hooktap ## Build the three programs into build/bin

hookbench: $(ASSETS) | need-webkit
	go build -tags desktop,production,$(WEBKIT_TAG) -ldflags '$(LDFLAGS)' -o $(BIN)/$@ .

hookctl hooktap:
	CGO_ENABLED=0 go build -ldflags '$(LDFLAGS)' -o $(BIN)/$@ ./backend/cmd/$@

run: build | need-jq ## Open the window on the demo, or on DIR=path
	@build/scripts/run $(BIN) "$(DIR)"

dev: $(NODE_MODULES) | need-webkit ## Open the window with live reloading
	go run github.com/wailsapp/wails/v2/cmd/wails@$$(go list -m -f '{{.Version}}' github.com/wailsapp/wails/v2) dev -m

test: lint test-go test-browser ## Run the linters, the Go tests and the browser tests

test-go: | need-compiler need-git need-jq
	go test -race ./...

test-browser: $(ASSETS) hookctl hooktap | need-webkit need-xvfb need-chromium need-jq need-ps
	go build -tags dev,$(WEBKIT_TAG) -ldflags '$(LDFLAGS)' -o $(BIN)/hookbench-dev .
	$(NPX) playwright test $(SPEC)

spec: test-browser ## Run one browser spec: SPEC=hooks, or SPEC="hooks -g search"

lint: lint-go lint-frontend ## Run golangci-lint, Biome and tsc

lint-go: $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run

lint-frontend: typecheck
	$(NPX) biome ci

typecheck: $(NODE_MODULES) $(BINDINGS)
	$(NPX) tsc

format: $(GOLANGCI_LINT) $(NODE_MODULES) ## Format the Go and the TypeScript
	$(GOLANGCI_LINT) fmt
	$(NPX) biome check --write

clean: ## Remove what was built
	rm -rf $(BIN) $(TOOLS) frontend/dist/* frontend/src/api/wailsjs frontend/test-results

frontend: $(ASSETS)
bindings: $(BINDINGS)

$(ASSETS): $(NODE_MODULES) $(BINDINGS) $(FRONTEND_SOURCES)
	$(NPX) vite build --logLevel warn

# Under this tag, Wails writes the TypeScript bindings in place of opening a window.
$(BINDINGS): $(GO_SOURCES)
	tsoutputtype=interfaces go run -tags bindings . >/dev/null

$(NODE_MODULES): frontend/package-lock.json
	cd frontend && npm ci --no-audit --no-fund

$(CURDIR)/$(TOOLS)/%/golangci-lint:
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

need-%:
	@$(NEED) $*

include build/make/*.mk
