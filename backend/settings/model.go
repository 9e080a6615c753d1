package settings

// Model names the chat endpoint that evaluates prompt hooks. Its key is in the system keyring.
type Model struct {
	BaseURL string `json:"base_url"`
	Name    string `json:"name"`
	KeyID   string `json:"key_id"` // tells its key from the demo's in the one keyring; empty without a key
}
