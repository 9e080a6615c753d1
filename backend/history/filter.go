package history

import (
	"context"
	"database/sql"
	"maps"
	"math"
	"slices"
	"strconv"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/record"
)

// A Facet is what a filter can ask about a record. Many records share one.
type Facet struct {
	Project string
	Agent   record.Agent
	Kind    record.Kind
	Event   string
	Tool    string

	// Empty for an event.
	CommandKey string
	Command    string
	Outcome    hook.Outcome
}

// A Filter chooses records. An empty field chooses all.
type Filter struct {
	Projects   []string
	Agent      record.Agent
	Kind       record.Kind
	Event      string
	Tool       string
	CommandKey string
	Outcomes   []hook.Outcome
	Where      func(Facet) bool // whatever the fields above cannot say
	Search     string           // plain text, of which a record must hold every word
}

func (f Filter) admits(facet Facet) bool {
	return (f.Agent == "" || f.Agent == facet.Agent) &&
		(f.Kind == "" || f.Kind == facet.Kind) &&
		(f.Event == "" || f.Event == facet.Event) &&
		(f.Tool == "" || f.Tool == facet.Tool) &&
		(f.CommandKey == "" || f.CommandKey == facet.CommandKey) &&
		(len(f.Outcomes) == 0 || slices.Contains(f.Outcomes, facet.Outcome)) &&
		(f.Where == nil || f.Where(facet))
}

// facets returns, by id, the facets that the filter admits.
func (f Filter) facets(ctx context.Context, tx *sql.Tx) (map[int64]Facet, error) {
	query, args := `SELECT * FROM facets`, []any(nil)
	if len(f.Projects) > 0 {
		query, args = query+` WHERE project IN (SELECT value FROM json_each(?))`, []any{jsonList(f.Projects)}
	}
	admitted := map[int64]Facet{}
	err := eachRow(ctx, tx, query, args, func(rows *sql.Rows) error {
		var id int64
		var c Facet
		err := rows.Scan(&id, &c.Project, &c.Agent, &c.Kind, &c.Event, &c.Tool, &c.CommandKey, &c.Outcome, &c.Command)
		if err == nil && f.admits(c) {
			admitted[id] = c
		}
		return err
	})
	return admitted, err
}

// Facets returns the facets of the stored records that f admits, whatever its Search,
// in no order. They are what a list of filters can offer.
func (s *Store) Facets(ctx context.Context, f Filter) (found []Facet, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		facets, err := f.facets(ctx, tx)
		found = slices.Collect(maps.Values(facets))
		return err
	})
	return found, err
}

// A selection is a Filter made ready for SQL.
type selection struct {
	facets map[int64]Facet
	from   string // tables, of which r is records
	where  string
	seq    string // the column that the tables can be read in the order of
	args   []any
}

// Asked for the newest N, SQLite leaves a facet at its first record that is too old.
const byFacet = `records r INDEXED BY records_by_facet`

// inOnePass suits reading all of a selection: facet by facet, each page would be read many times.
func (sel selection) inOnePass() selection {
	if sel.from == byFacet {
		sel.from = `records r NOT INDEXED`
	}
	return sel
}

// readSelection calls do with the selection of a filter, unless that is certain to be empty.
func (s *Store) readSelection(ctx context.Context, f Filter, do func(*sql.Tx, selection) error) error {
	return s.read(ctx, func(tx *sql.Tx) error {
		facets, err := f.facets(ctx, tx)
		if err != nil || len(facets) == 0 {
			return err
		}
		match, literals, err := searchQuery(ctx, tx, f)
		if err != nil {
			return err
		}
		const admitted = `r.facet IN (SELECT value FROM json_each(?))`
		ids := jsonList(slices.Collect(maps.Keys(facets)))
		sel := selection{facets: facets, from: byFacet, where: admitted, seq: `r.seq`, args: []any{ids}}
		if match != "" {
			sel.from, sel.where = `search CROSS JOIN records r ON r.seq = search.rowid`, `search MATCH ? AND +`+admitted
			sel.seq, sel.args = `search.rowid`, []any{match, ids}
		}
		for _, literal := range literals {
			sel.where += ` AND EXISTS (SELECT 1 FROM bodies b, facets f WHERE b.seq = r.seq AND f.id = r.facet AND
				(instr(lower(b.payload), ?) OR instr(lower(concat_ws(' ', f.command, b.stdout, b.stderr)), ?)))`
			sel.args = append(sel.args, jsonc.Escape(literal), literal)
		}
		return do(tx, sel)
	})
}

// within returns a query for columns of the selected records in a span.
func (sel selection) within(span Span, columns string) (query string, args []any) {
	order, before, limit := ` DESC`, span.Before, span.Limit
	if span.Oldest {
		order = ``
	}
	if before == 0 {
		before = math.MaxInt64
	}
	query = `SELECT ` + columns + ` FROM ` + sel.from + ` WHERE ` + sel.where + ` AND ` + sel.seq + ` > ? AND ` + sel.seq + ` < ?`
	if limit > 0 {
		query += ` ORDER BY ` + sel.seq + order + ` LIMIT ` + strconv.Itoa(limit)
	}
	return query, append(slices.Clone(sel.args), span.After, before)
}
