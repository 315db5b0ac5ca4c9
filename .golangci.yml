version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, exhaustive, gocritic, misspell, nilerr, revive, rowserrcheck, unconvert, unparam, usetesting]
  settings:
    exhaustive:
      # A switch that must name every value has no default.
      default-signifies-exhaustive: true
      ignore-enum-types: '^reflect\.Kind$|/go-toml/'
    staticcheck:
      # Errors are sentences for people, and may end in a question.
      checks: [all, -ST1005]
    revive:
      rules:
        - { name: exported, arguments: [disableChecksOnMethods] }
        - name: package-comments
        - name: var-naming
        - name: unused-parameter
        - name: indent-error-flow
        - name: context-as-argument
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
