package history

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxCompletions bounds how many longer words a search term is spelt out into.
const maxCompletions = 48

// appendIndexed adds what the search index holds of an entry: its words, their fragments, and labels
// for its punctuation and its facet, with which the index skips records that would be thrown away.
func appendIndexed(dst []byte, e *Entry) []byte {
	start, labelled := len(dst), map[string]bool{}
	index := func(text string) {
		dst = appendWords(dst, text)
		eachPunctuation(text, func(marks string) { labelled[marks] = true })
	}
	eachValue(e.Payload, index)
	if e.Run != nil {
		index(e.Run.Command)
		index(e.Run.Stdout)
		index(e.Run.Stderr)
	}
	seen := map[string]bool{}
	for word := range bytes.FieldsSeq(dst[start:]) {
		if len(word) > fragmentLength && !seen[string(word)] {
			seen[string(word)] = true
			_, first := utf8.DecodeRune(word)                         // the word itself answers for its beginning
			dst = append(appendFragments(dst, word[first:]), "_ "...) // no phrase runs on into the next word
		}
	}
	f := e.Facet()
	for _, value := range []string{f.Project, string(f.Agent), string(f.Kind), f.Event, f.Tool, f.CommandKey, string(f.Outcome)} {
		labelled[value] = true
	}
	delete(labelled, "")
	for value := range labelled {
		dst = append(append(dst, label(value)...), ' ')
	}
	return dst
}

// label starts with an underscore, which no word does. Labels only narrow a search down;
// the record itself still decides, so two values may share one.
func label(value string) string {
	h := fnv.New32a()
	_, _ = h.Write([]byte(value)) // a hash never fails
	return "_" + strconv.FormatUint(uint64(h.Sum32()), 36)
}

// searchQuery turns a filter into an FTS5 query, and into the terms whose punctuation must
// be found as typed, which the index cannot tell. Only words reach the query, so nothing
// that the user types is an operator.
func searchQuery(ctx context.Context, tx *sql.Tx, f Filter) (match string, literals []string, err error) {
	var all []string
	for term := range strings.FieldsSeq(f.Search) {
		phrase := words(term)
		if len(phrase) == 0 {
			literals = append(literals, term)
			continue
		}
		term = strings.Trim(term, `"`)
		isLiteral := hasPunctuation(term) && !strings.ContainsFunc(term, func(r rune) bool { return r >= utf8.RuneSelf })
		if isLiteral {
			literals = append(literals, strings.ToLower(term)) // SQLite folds the case of ASCII alone
		}
		query, err := termQuery(ctx, tx, term, phrase, isLiteral)
		if err != nil {
			return "", nil, err
		}
		all = append(all, query)
	}
	for _, literal := range literals {
		eachPunctuation(literal, func(marks string) { all = append(all, label(marks)) })
	}
	if len(all) == 0 {
		return "", literals, nil
	}
	for _, anyOf := range []string{
		labels(f.Projects...), labels(f.Agent), labels(f.Kind), labels(f.Event),
		labels(f.Tool), labels(f.CommandKey), labels(f.Outcomes...),
	} {
		if anyOf != "" {
			all = append(all, anyOf)
		}
	}
	return strings.Join(all, " AND "), literals, nil
}

// termQuery finds a term's phrase from the beginning of a word, or from inside one. Fragments
// stand apart from the words that follow theirs, so only a literal can be checked across both.
func termQuery(ctx context.Context, tx *sql.Tx, term string, phrase []string, isLiteral bool) (string, error) {
	phraseQuery := func(phrase []string) (string, error) {
		if last, _ := utf8.DecodeLastRuneInString(term); isPunctuation(last) || standsAlone(last) {
			return `"` + strings.Join(phrase, " ") + `"`, nil
		}
		return completed(ctx, tx, phrase)
	}
	query, err := phraseQuery(phrase)
	fragments := appendFragments(nil, []byte(phrase[0]))
	first, _ := utf8.DecodeRuneInString(term)
	switch {
	case err != nil || len(fragments) == 0 || isPunctuation(first) || len(phrase) > 1 && !isLiteral:
		return query, err
	case len(phrase) == 1:
		return fmt.Sprintf(`(%s OR "%s")`, query, fragments), nil
	}
	rest, err := phraseQuery(phrase[1:])
	return fmt.Sprintf(`(%s OR "%s" AND %s)`, query, fragments, rest), err
}

func labels[T ~string](values ...T) string {
	var anyOf []string
	for _, value := range values {
		if value == "" {
			return ""
		}
		anyOf = append(anyOf, label(string(value)))
	}
	return anyPhrase(anyOf)
}

func anyPhrase(phrases []string) string {
	if len(phrases) == 0 {
		return ""
	}
	return `("` + strings.Join(phrases, `" OR "`) + `")`
}

// completed returns a query for a phrase whose last word may go on. FTS5 answers a prefix by
// first reading every record that has it, but whole words from the newest record backwards,
// so the words that the prefix stands for are looked up and named, if they are few.
func completed(ctx context.Context, tx *sql.Tx, phrase []string) (string, error) {
	typed, prefix := strings.Join(phrase, " "), phrase[len(phrase)-1]
	anyOf := []string{typed}
	for word := prefix; len(anyOf) <= maxCompletions; {
		err := tx.QueryRowContext(ctx, `SELECT term FROM vocabulary WHERE term >= ? LIMIT 1`, word+"\x01").Scan(&word)
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return "", err
		}
		rest, continues := strings.CutPrefix(word, prefix)
		if err != nil || !continues {
			return anyPhrase(anyOf), nil
		}
		anyOf = append(anyOf, typed+rest)
	}
	return `"` + typed + `"*`, nil
}

func isPunctuation(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) }

// eachPunctuation calls visit with each punctuation mark of text, and each two that stand together.
func eachPunctuation(text string, visit func(marks string)) {
	previous := -1
	for i, r := range text {
		if r == utf8.RuneError || !isPunctuation(r) {
			previous = -1
			continue
		}
		end := i + utf8.RuneLen(r)
		if visit(text[i:end]); previous >= 0 {
			visit(text[previous:end])
		}
		previous = i
	}
}

func hasPunctuation(term string) bool { return strings.ContainsFunc(term, isPunctuation) }
