PREFIX ?= $(HOME)/.local
RELEASE := $(shell sed -n 's/^const Release = "\(.*\)"/\1/p' backend/workspace/release.go)
WAILS ?= go run github.com/wailsapp/wails/v2/cmd/wails@$$(go list -m -f '{{.Version}}' github.com/wailsapp/wails/v2)
WAILS_BUILD = $(WAILS) build -m -s -skipbindings -nosyncgomod -ldflags '$(LDFLAGS)'

# $(call tools,OS,ARCH) builds hookctl and hooktap into build/bin/OS-ARCH.
tools = CGO_ENABLED=0 GOOS=$1 GOARCH=$2 go build -ldflags '$(LDFLAGS)' -o $(BIN)/$1-$2/ ./backend/cmd/...

.PHONY: install uninstall package package-windows package-macos tools-macos test-install test-wine

install: build ## Install into PREFIX (default ~/.local), with a desktop entry, icon and completions
	build/linux/install $(BIN) "$(PREFIX)" "$(DESTDIR)"

uninstall: ## Remove what install put into PREFIX
	build/linux/install --remove "$(PREFIX)" "$(DESTDIR)"

package: build | need-dpkg-dev ## Write a .deb into build/bin
	build/linux/deb $(BIN) $(RELEASE)

package-windows: $(ASSETS) | need-nsis ## Cross-build the three programs and an installer for Windows
	$(call tools,windows,amd64)
	$(WAILS_BUILD) -platform windows/amd64 -o windows-amd64/hookbench.exe
	makensis -V2 -DRELEASE=$(RELEASE) build/windows/installer.nsi

tools-macos: ## Cross-build hookctl and hooktap for macOS
	$(call tools,darwin,arm64)
	$(call tools,darwin,amd64)

package-macos: $(ASSETS) tools-macos ## On a Mac: write Hookbench.app and a zip of it into build/bin
	$(WAILS_BUILD) -platform darwin/universal
	build/darwin/bundle $(BIN) $(RELEASE)

test-install: package ## Try the installed programs, from a prefix and from the .deb
	build/linux/try-install $(BIN) $(RELEASE)

test-wine: package-windows | need-wine ## Try the Windows installer, hookctl and hooktap under Wine
	build/windows/try-wine $(BIN) $(RELEASE)
