package mask

import (
	"strings"
	"testing"
	"time"
)

// Tokens are put together here so that no scanner takes this file for a leak.
var (
	random      = "9fK2mQ7xLp4Zt8Rw1Yc6Vb3Nh5Jd0Gs7TeUa"
	githubToken = "ghp" + "_" + random
	pemKey      = "-----BEGIN RSA PRIVATE" + " KEY-----\nMIIEow" + random + "\n-----END RSA PRIVATE KEY-----"
)

// In each case, what stands between « and » is the secret.
var secretCases = []string{
	"push with «" + githubToken + "».",
	"\x1b[31m«" + githubToken + "»\x1b[0m",
	`line\n«sk-` + random + `»`,
	"q=x%3D«sk-" + random + "»",
	"«github_pat" + "_11A_" + random + "» «glpat" + "-" + random + "»",
	"id «AKIA" + "IOSFODNN7EXAMPLE», «AIza" + random + "»",
	"«sk-ant" + "-api03-" + random + "» «sk_live" + "_" + random + "» «xoxb" + "-12345-" + random + "»",
	"«eyJhbGciOiJIUzI1NiJ9" + ".eyJzdWIiOiIxIn0." + random + "».",
	"«SG" + "." + random + "." + random + "»",
	"key:\n«" + pemKey + "»\nend",
	"KEY_SECRET=«" + pemKey + "»",
	`private_key = "«` + pemKey + `»"`,
	"«" + pemKey[:60] + "»",
	"postgres://app:«p@ss#w0rd»@db:5432/x",
	"redis://:«hunter2»@cache",
	"https://«" + githubToken + ":x-oauth-basic»@example.com/a.git",
	"https://hooks.slack.com/services/«T0/B0/" + random + "»",
	"https://example.com/?a=1&access_token=«abc123»&b=2",
	`curl -H "Authorization: Bearer «abc.def»" https://example.com`,
	`curl -H 'authorization: Basic «dXNlcjpwYXNz»'`,
	`{"Authorization": "token «abc»"}`,
	"Cookie: «a=1; session=xyz»\nHost: x",
	`curl -H "X-Api-Key: «abcdef»"`,
	"curl -u admin:«hunter2» example.com",
	"sent Bearer «" + random + "»",
	"export DB_PASSWORD=«hunter2» && run",
	"PGPASSWORD=«p&ss;w(rd» psql",
	"DB_PASS=«1234»",
	"AWS_SECRET_ACCESS_KEY=«/Jalr/K7MDENG+bPxRfiCY»",
	"aws configure set aws_secret_access_key «" + random + "»",
	"SECRET_KEY_BASE=«abc»\r\nSTRIPE_KEY=«" + random + "»",
	`PASSWORD="«correct horse \" battery»" next`,
	"password='«$uperSecret1»'",
	"password: «пароль»",
	`{"clientSecret":"«a b»","user":"me"}`,
	`"{\"api_key\": \"«abc»\"}"`,
	`env["API_TOKEN"] = "«abc»"`,
	`token := "«abc»"`,
	`password: str = "«abc»"`,
	`'password' => '«abc»',`,
	"<password>«abc»</password>",
	"db:\n  12|  password: «correct horse battery»\n  user: me",
	`secret = b"«abc»"; token = """«def»"""`,
	`sh -c 'API_KEY='\''«abc»'\'' run'`,
	`"sh -c 'API_KEY='\\''«abc»'\\'' run'"`,
	"Authorization: «abcdef is the key»",
	`{"auth": "«dXNlcjpwYXNz»"} openai_key = "«` + random + `»"`,
	"Server=db;Password=«abc»;User=me",
	"//registry.example.com/:_authToken=«abc»",
	"deploy --token «abc» --password=«def» --api-key '«g h»' --verbose",
	"https://api.example.com/bot123456789:«AA" + random + "»/getMe",
	`dsn := "app:«hunter2»@tcp(db:3306)/x"`,
	"VAULT_SECRET_ID=«" + random + "»",
	"echo -n '«abc»' | docker login --password-stdin; gh secret set KEY --body «def»",
	"mysql -u root -p«hunter2» db",
	"sshpass -p «hunter2» ssh host",
	"machine example.com login me password «hunter2hunter2»",
	"password: «Tr(0ub4)dor!»\nAPI_TOKEN=«abc.def[8vLw»",
	`tokens = ["«` + random + `", "abc»"]; api_key = ['«abc»', other]`,
	"db:\n  password: |\n    «correct horse\n\n    battery»\n  user: me",
	"- api_key: >- # live\r\n    «abc»\r\n  user: me",
	"  9| secret: |\n 10|   «abc\n 11|   def»\n 12| user: me",
	"+token: |\n+  «abc»\n+user: me",
	"password:\n  «" + random + "»\nuser: me",
	"const apiKey =\n  '«abc»';",
	"env:\n- name: DB_PASSWORD\n  value: «abc»\n- name: USER\n  value: me",
	`saw {"name": "API_KEY", "value": "«abc»"} <add key="ApiKey" value="«def»"/>`,
	`os.Setenv("API_KEY", "«abc»"); define('DB_PASSWORD', '«def»'); h.set("Authorization", "Basic «ghi»")`,
	"CREATE USER a WITH PASSWORD '«abc»'; ALTER USER b IDENTIFIED BY '«def»';",
	"redis-cli -h cache -a «abc» ping; curl -uadmin:«def» example.com",
	"deploy --password \\\n  «abc» --token\t«def»",
	"https://me:«ab/cd+e»@example.com/a?X-Amz-Signature=«" + random + "»&b=2",
	"my password is «hunter2hunter2» and the API key is «" + random + "»",
	"API_KEY ?= «abc»\nDB_PASSWORD=«a\\ b» run\nPWD_X=1;Password=«{" + random + "}»",
	`var password string = "«a»"; const API_KEY: &str = "«b»"; char secret[] = "«c»"; if token == "«d»" {`,
}

var ordinaryCases = []string{
	"commit 3f786850e387550fdab836ed7e6dc881de23001b",
	"sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
	"prompt_id=5b0c7e1a-3d42-4f86-9a17-c2e8d4b6f031 call_7a41c09e5d2b83f6e1a04c02",
	"/home/user/project/src/auth/password_reset/token.go:12: undefined",
	"src/task-runner-configuration-for-2024.ts sk-learn-model-version-2-final",
	"PWD=/home/user TOKEN_FILE=/run/token GOOGLE_APPLICATION_CREDENTIALS=/home/me/key.json",
	`TOKEN=$GITHUB_TOKEN PASSWORD="${DB_PASSWORD}" SECRET=$(cat f) TOKEN= make`,
	`curl -H "Authorization: Bearer $TOKEN" -u "$USER:$PASS" https://u:${PASS}@example.com`,
	"token: ${{ secrets.GITHUB_TOKEN }}",
	"max_tokens=4096 token_count: 12 tokenizer=bert author=me",
	"token = getToken()\npassword: string;\nsecret = os.environ[\"X\"]\ntoken = config.token\nif password == other {",
	"docker login --password-stdin -u 1000:1000; git push -u origin main; mkdir -p build",
	`grep -q 'password=' file && echo 'found'`,
	`echo "$PASS" | docker login --password-stdin; echo done | tee log; secret_id=prod/db`,
	"--- PASS: TestLogin (0.00s)",
	"the password is wrong and the token expired",
	"https://example.com:8080/a@b git@example.com:a/b.git ssh://git@example.com/a",
	"cache_key=3f786850e387550fdab836ed7e6dc881de23001b",
	"-----BEGIN CERTIFICATE-----",
	"def login(user, password=None, token=token):\n  self.token = token\n  f({ password: password })",
	"if not password:\n    raise Error2024(x)\nclass Token:\n    kind = 1",
	"password:\n  type: string\nsecrets:\n  - db_password_2024\ntoken: |\nnext: 1",
	"- name: API_KEY\n  valueFrom: vault\n- name: TOKEN\n  value: ${{ secrets.X }}",
	`fields = ["password", "email"]; names = ("token", "user")`,
	"auth: add a login page\ninvalid token: unexpected end",
	`"jsonwebtoken": "^9.0.0", "next-auth": "4.24.5" src/auth:12: x`,
	"grep -rn password src/migrations/20240101_users.sql",
	"http://localhost:$PORT/@me http://[fe80::a]/@me http://localhost:3000/@me",
}

func TestTextMasksSecrets(t *testing.T) {
	for _, marked := range secretCases {
		var text, want strings.Builder
		for part := range strings.SplitSeq(marked, "»") {
			before, secret, found := strings.Cut(part, "«")
			text.WriteString(before + secret)
			want.WriteString(before)
			if found {
				want.WriteString(Placeholder)
			}
		}
		if got := Default().Text(text.String()); got != want.String() {
			t.Errorf("Text(%q)\n got %q\nwant %q", &text, got, &want)
		}
	}
}

func TestTextKeepsOrdinaryText(t *testing.T) {
	for _, text := range ordinaryCases {
		if got := Default().Text(text); got != text {
			t.Errorf("Text(%q)\n= %q", text, got)
		}
	}
}

func TestFindSaysWhereAndWhat(t *testing.T) {
	got := Default().Find("gh " + githubToken)
	if want := (Secret{3, 3 + len(githubToken), Token}); len(got) != 1 || got[0] != want {
		t.Errorf("Find = %v, want %v", got, want)
	}
}

func TestUserPatterns(t *testing.T) {
	m, err := New([]string{`(acme|corp)-\d+`, `pin (?P<secret>\d+)`, `x*`})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := m.Text("acme-12, pin 34"), "[masked], pin [masked]"; got != want {
		t.Errorf("Text = %q, want %q", got, want)
	}
	if _, err := New([]string{"a("}); err == nil || !strings.Contains(err.Error(), "`a(`") {
		t.Errorf("New = %v, want an error that names the pattern", err)
	}
}

// Quadratic work on this much takes minutes, so the bound is far from both sides.
func TestRepetitionStaysLinear(t *testing.T) {
	for _, unit := range []string{
		"token=", "token=$(", `token:"`, "sk-", "eyJ", "a://", "a://a:", "--BEGIN ", "Cookie:", "Cookie: $A ", "-u ", `-u \"`,
		"mysql ", "SG.", "Bearer ", `a\`, "token ", "pass:", "token=--BEGIN", "token=a--BEGIN,", "token:   \"--BEGIN ", "-u=",
		"token: |\n ", "token:\n", "token\nvalue:", `f("token",`, "a://a:a/", "-ua:", `token=["a",`, "a[",
	} {
		start := time.Now()
		Default().Text(strings.Repeat(unit, 1<<19/len(unit)))
		if took := time.Since(start); took > 20*time.Second {
			t.Errorf("repeating %q took %v", unit, took)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, text := range append(secretCases, ordinaryCases...) {
		f.Add(strings.NewReplacer("«", "", "»", "").Replace(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for _, s := range Default().Find(text) {
			if s.Start < end || s.End <= s.Start || s.End > len(text) {
				t.Fatalf("%v is empty, out of range or overlaps the one before", s)
			}
			end = s.End
		}
		if got := Default().Text(text + " " + githubToken); strings.Contains(got, " "+githubToken) {
			t.Errorf("the token survived: %q", got)
		}
	})
}
