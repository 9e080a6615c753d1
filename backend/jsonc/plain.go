package jsonc

// Plain returns src with its comments and trailing commas turned into spaces,
// for a strict decoder that needs no tree. Offsets stay as they are, and so does
// a BOM. Its errors are of type *SyntaxError.
func Plain(src []byte) ([]byte, error) {
	return (&Doc{Src: src}).blankExtras()
}
