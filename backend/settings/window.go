package settings

// Window is what the window remembers between launches.
type Window struct {
	Recent []string `json:"recent"` // project folders, the latest first
}
