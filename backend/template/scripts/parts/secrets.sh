# ---- Knowing a secret by its shape -------------------------------------------
secrets_awk='
# Names the kind of secret that a word is, or gives "".
function secret_kind(w,    n) {
  if ((n = length(w)) < 20 || w ~ /EXAMPLE|[xX][xX][xX][xX][xX][xX]/) return ""
  if (n == 20 && w ~ /^(AKIA|ASIA)[A-Z0-9]+$/) return "an AWS access key"
  if (n >= 40 && w ~ /^(gh[pousr]|github_pat)_/) return "a GitHub token"
  if (n >= 26 && w ~ /^glpat-/) return "a GitLab token"
  if (n >= 24 && w ~ /^xox[abprs]-[0-9]/) return "a Slack token"
  if (n >= 24 && w ~ /^[sr]k_live_/) return "a Stripe key"
  if (n == 39 && w ~ /^AIza/) return "a Google API key"
  if (n >= 36 && w ~ /^(sk-|npm_|pypi-|hf_)/ && w ~ /[A-Z]/ && w ~ /[a-z].*[0-9]/) return "an API key"
  if (n >= 30 && w ~ /^eyJ/) return "a JSON Web Token"
  return ""
}
'
