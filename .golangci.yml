version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, nilerr, revive, rowserrcheck, unconvert, unparam, usetesting]
  settings:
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
