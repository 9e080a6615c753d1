package cli

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// A printer writes for people, in colour on a terminal, or for programs.
// Write errors stay in the buffer until Flush.
type printer struct {
	*bufio.Writer
	terminal bool
	colour   bool
}

func newPrinter(f *os.File) *printer {
	terminal := term.IsTerminal(int(f.Fd()))
	return &printer{Writer: bufio.NewWriter(f), terminal: terminal, colour: terminal && os.Getenv("NO_COLOR") == ""}
}

// A style is an ANSI rendition.
type style string

const (
	plain  style = ""
	bold   style = "1"
	dim    style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
)

// A cell is text in a style. The text may come from anywhere: it is made safe when printed.
type cell struct {
	style style
	text  string
}

// paint returns text made safe for a terminal, in the style.
func (p *printer) paint(s style, text string) string {
	if text = safeText(text); !p.colour || s == plain || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// linef prints one line in one style. Its arguments are made safe.
func (p *printer) linef(s style, format string, args ...any) {
	p.line(cell{s, fmt.Sprintf(format, args...)})
}

// line prints the cells side by side, as one line.
func (p *printer) line(cells ...cell) {
	for _, c := range cells {
		fmt.Fprint(p, p.paint(c.style, c.text))
	}
	fmt.Fprintln(p)
}

// table prints rows with their columns aligned. A row's last cell runs on, so
// a short row can hold a remark that widens no column.
func (p *printer) table(indent string, rows [][]cell) {
	var widths []int
	for _, row := range rows {
		for i, c := range row[:len(row)-1] {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], displayWidth(c.text))
		}
	}
	for _, row := range rows {
		cells := []cell{{plain, indent}}
		for i, c := range row[:len(row)-1] {
			cells = append(cells, c, cell{plain, strings.Repeat(" ", widths[i]-displayWidth(c.text)+2)})
		}
		p.line(append(cells, row[len(row)-1])...)
	}
}

func displayWidth(text string) int { return uniseg.StringWidth(safeText(text)) }

// json prints value as indented JSON.
func (p *printer) json(value any) error { return p.encode(value, jsontext.WithIndent("  ")) }

// jsonLine prints value as one line of JSON.
func (p *printer) jsonLine(value any) error { return p.encode(value, jsontext.Multiline(false)) }

// encode streams, since escapes can make a hook's output six times as long. No list is null.
func (p *printer) encode(value any, layout json.Options) error {
	options := json.JoinOptions(jsonv1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false), jsontext.EscapeForHTML(false), layout)
	if err := json.MarshalWrite(controlEscaper{p}, value, options); err != nil {
		return err
	}
	return p.WriteByte('\n')
}
