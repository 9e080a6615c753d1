package jsonc

// Locate returns where a span of a string's decoded value is spelt in the document.
func (n *Node) Locate(text Span) Span {
	rest, offset := string(n.Raw()[1:]), 0
	reach := func(target int) int {
		for offset < target && len(rest) > 1 {
			spelt, decoded := nextCharacter(rest)
			rest, offset = rest[spelt:], offset+decoded
		}
		return n.End - len(rest)
	}
	start := reach(text.Start)
	return Span{start, reach(text.End)}
}
