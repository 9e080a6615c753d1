version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocritic
    - intrange
    - makezero
    - misspell
    - modernize
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      # An error may begin with a name, such as Devin, and is shown to people as it is.
      checks: [all, -ST1005, -ST1020, -ST1021, -ST1022, -QF1008]
    revive:
      rules:
        - name: context-as-argument
        - name: early-return
        - name: error-return
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-naming
    # The layers of docs/architecture.md: each rule keeps one layer out of all that lie below it.
    depguard:
      rules:
        below-app:
          files: ["**/backend/**", "!$test"]
          deny:
            - { pkg: hookbench/app, desc: only the window links Wails }
            - { pkg: github.com/wailsapp/wails, desc: only the window links Wails }
        below-cli:
          files: ["**/backend/{workspace,migrate,lint,template,suite,edit,runner,model,source,trust,history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "**/app/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/cli, desc: imports point down the list }
        below-workspace:
          files: ["**/backend/{migrate,lint,template,suite,edit,runner,model,source,trust,history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/workspace, desc: imports point down the list }
        below-migrate:
          files: ["**/backend/{lint,template,suite,edit,runner,model,source,trust,history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/migrate, desc: imports point down the list }
        below-lint:
          files: ["**/backend/{template,suite,edit,runner,model,source,trust,history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/lint, desc: imports point down the list }
        below-template:
          files: ["**/backend/{suite,edit,runner,model,source,trust,history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/template, desc: imports point down the list }
        below-suite:
          files: ["**/backend/{edit,runner,model,source,trust,history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/suite, desc: imports point down the list }
        below-edit:
          files: ["**/backend/{runner,model,source,trust,history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/edit, desc: imports point down the list }
        below-runner:
          files: ["**/backend/{model,source,trust,history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/runner, desc: imports point down the list }
        below-model:
          files: ["**/backend/{source,trust,history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/model, desc: imports point down the list }
        below-source:
          files: ["**/backend/{trust,history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/source, desc: imports point down the list }
        below-trust:
          files: ["**/backend/{history,record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/trust, desc: imports point down the list }
        below-history:
          files: ["**/backend/{record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/history, desc: imports point down the list }
        below-record:
          files: ["**/backend/{command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/record, desc: imports point down the list }
        below-command:
          files: ["**/backend/{schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/command, desc: imports point down the list }
        below-schema:
          files: ["**/backend/{hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/schema, desc: imports point down the list }
        below-hook:
          files: ["**/backend/{settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/hook, desc: imports point down the list }
        below-settings:
          files: ["**/backend/{demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/settings, desc: imports point down the list }
        below-demo:
          files: ["**/backend/{jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/demo, desc: imports point down the list }
        fixture:
          files: ["!$test"]
          deny:
            - { pkg: hookbench/backend/fixture, desc: it is for tests }
        hooktap:
          files: ["**/backend/cmd/hooktap/*.go", "**/backend/{record,command,schema,hook,settings,demo,jsonc,diff,mask,phrase,safefile,proc,watch,opener}/*.go", "!$test"]
          deny:
            - { pkg: hookbench/backend/history, desc: hooktap starts on every event }
            - { pkg: modernc.org/sqlite, desc: hooktap starts on every event }
            - { pkg: github.com/spf13/cobra, desc: hooktap starts on every event }
            - { pkg: github.com/openai/openai-go, desc: hooktap starts on every event }
  exclusions:
    presets: [std-error-handling]
    paths: [frontend/node_modules]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [hookbench]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
