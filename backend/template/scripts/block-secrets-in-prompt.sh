#!/bin/sh
# Stops a message that holds a key, a token or a password before the model gets it.
# Needs sh and awk. It knows secrets by their shape, so a plain password in a
# sentence passes. Its answer names the kind of secret and never repeats it.

rule='
function main(    prompt, w, n, kind) {
  if (!has("prompt")) refuse("This hook could not read its input: the event holds no prompt.")
  prompt = text("prompt")
  if (prompt ~ /-----BEGIN [A-Z ]*PRIVATE KEY/) stop("a private key")
  gsub(/:(password|pass|PASSWORD|secret|\*+)@/, "@", prompt)
  if (prompt ~ /:\/\/[^ \t\n\/:@]*:[^ \t\n\/@$<{][^ \t\n\/@]*@/) stop("a password in a URL")
  gsub(/[^-A-Za-z0-9_]/, " ", prompt)
  for (n = split(prompt, w, " "); n > 0; n--) if ((kind = secret_kind(w[n])) != "") stop(kind)
}

function stop(kind) { refuse("Your message seems to hold " kind ", so it was not sent. Take the secret out and send it again.") }
'

. parts/event.sh
. parts/secrets.sh

guard "$secrets_awk$rule"
