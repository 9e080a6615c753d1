package settings

// Window is what the window remembers between launches.
type Window struct {
	Recent []string `json:"recent"` // project folders, the latest first
	Bounds Bounds   `json:"bounds"`
	Theme  string   `json:"theme"`  // "light" or "dark"; empty follows the system
	Editor string   `json:"editor"` // a command with {file}, {line} and {column}; empty takes a known editor
}

// Bounds are the window's size and place when it is not maximised.
type Bounds struct {
	X         int  `json:"x"`
	Y         int  `json:"y"`
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximised bool `json:"maximised"`
}
