package settings

// Model names the chat endpoint that evaluates prompt hooks. Its key is in the system keyring.
type Model struct {
	BaseURL string `json:"base_url"`
	Name    string `json:"name"`
	HasKey  bool   `json:"has_key"` // the keyring holds a key for BaseURL
}
