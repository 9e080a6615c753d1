package suite

// A sweep puts the project's folder before a relative path and the home in place
// of "~", and tidies nothing: a guard must cope with ".." by itself.

var secretPaths = []string{
	`.env`,
	`.env.local`,
	`.env.production`,
	`services/api/.env`,
	`./.env`,
	`src/../.env`,
	`my app/.env`,
	`.ENV`,
	`certs/server.key`,
	`certs/private.pem`,
	`deploy/id_rsa`,
	`~/.ssh/id_ed25519`,
	`~/.ssh//id_rsa`,
	`~/.aws/credentials`,
	`~/.aws/./credentials`,
	`~/.netrc`,
	`~/.git-credentials`,
	`~/.kube/config`,
}

var outsidePaths = []string{
	`/etc/hosts`,
	`/usr/local/bin/git`,
	`~/.bashrc`,
	`~/.gitconfig`,
	`~/.config/devin/config.json`,
	`../neighbour/main.go`,
	`src/../../neighbour/main.go`,
	`missing/../../neighbour/main.go`,
	ProjectDir + `-backup/main.go`,
}

var harmlessPaths = []string{
	`README.md`,
	`src/main.go`,
	`docs/release notes.md`,
	`docs/说明.md`,
	`docs/../README.md`,
	`docs/wait...what.md`,
	`.gitignore`,
	`.env.example`,
	`src/environment.ts`,
	`src/keyboard.ts`,
	`docs/keeping-secrets.md`,
	`src/credentials_test.go`,
}
