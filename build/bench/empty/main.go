// Empty is a Wails window with one line of text: the reference for Hookbench's start time and memory.
package main

import (
	"log"
	"testing/fstest"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
)

func main() {
	page := fstest.MapFS{"index.html": {Data: []byte("<!doctype html><html><head></head><body>ready</body></html>")}}
	if err := wails.Run(&options.App{Width: 1200, Height: 760, AssetServer: &assetserver.Options{Assets: page}}); err != nil {
		log.Fatal(err)
	}
}
