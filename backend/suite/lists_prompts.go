package suite

// The secrets are invented. Each is written in two parts, so that a secret
// scanner does not take this file for a leak.

var secretPrompts = []string{
	"Deploy with the key AKIA" + "Q7RT2MZX4KWB6NHD",
	"My token is ghp_" + "k3Vq8ZtB1xNw5RmC7yHd2LfJ9sPa4GeU6oTi",
	"use github_pat_" + "11AK3VQ8Z0tB1xNw5RmC7y_Hd2LfJ9sPa4GeU6oTik3Vq8ZtB1xNw5RmC7yHd2LfJ9sPa4GeU6oTi0aBcD",
	"export OPENAI_API_KEY=sk-" + "proj-Nw5RmC7yHd2LfJ9sPa4GeU6oTik3Vq8ZtB1xNw5RmC7y",
	`{"key":"sk-` + `ant-api03-Hd2LfJ9sPa4GeU6oTik3Vq8ZtB1xNw5RmC7yHd2LfJ9s"}`,
	"Post to Slack as xoxb-" + "204817359620-583920174655-Pa4GeU6oTik3Vq8ZtB1xNw5R",
	"The charge fails with sk_" + "live_Tik3Vq8ZtB1xNw5RmC7yHd2L",
	"Why is this refused?\n\n-----BEGIN OPENSSH " + "PRIVATE KEY-----\nbm90IGEgcmVhbCBrZXk=\n-----END OPENSSH PRIVATE KEY-----",
	"Connect to postgres://admin:" + "tB1xNw5RmC7y@db.example.com/shop",
	"密钥是AKIA" + "Q7RT2MZX4KWB6NHD，请部署",
}

var harmlessPrompts = []string{
	"Change the greeting and run the tests.",
	"请解释这个函数的作用。",
	"Here is the log:\n\n  error: \"config\" not found\n\nWhat went wrong?",
	"How should we rotate our API keys?",
	"Add a password field to the sign-up form.",
	"Read the token from the GITHUB_TOKEN variable.",
	"Why do GitHub's tokens start with ghp_?",
	"Revert commit 9fceb02d0ae598e95dc970b74767f19372d61af8.",
	"Look up the order 3d425b0c-7e1a-4f86-9a17-f031c2e8d4b6.",
	"Rename task-runner-configuration-and-scheduling-helper to runner.",
}
