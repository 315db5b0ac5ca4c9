version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, nilerr, revive, rowserrcheck, unconvert, unparam, usetesting]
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
    depguard:
      # Imports point down the list in docs/architecture.md: each rule denies what lies above.
      rules:
        from-server:
          files: ["**/internal/server/*.go", "**/internal/hall/*.go", "**/internal/store/*.go", "**/internal/match/*.go", "**/internal/report/*.go", "**/internal/analysis/*.go", "**/internal/bot/*.go", "**/internal/strategist/*.go", "**/internal/view/*.go", "**/internal/cartridge/*.go", "**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/cli, desc: imports point down }]
        from-hall:
          files: ["**/internal/hall/*.go", "**/internal/store/*.go", "**/internal/match/*.go", "**/internal/report/*.go", "**/internal/analysis/*.go", "**/internal/bot/*.go", "**/internal/strategist/*.go", "**/internal/view/*.go", "**/internal/cartridge/*.go", "**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/server, desc: imports point down }]
        from-store:
          files: ["**/internal/store/*.go", "**/internal/match/*.go", "**/internal/report/*.go", "**/internal/analysis/*.go", "**/internal/bot/*.go", "**/internal/strategist/*.go", "**/internal/view/*.go", "**/internal/cartridge/*.go", "**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/hall, desc: imports point down }]
        from-match:
          files: ["**/internal/match/*.go", "**/internal/report/*.go", "**/internal/analysis/*.go", "**/internal/bot/*.go", "**/internal/strategist/*.go", "**/internal/view/*.go", "**/internal/cartridge/*.go", "**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/store, desc: imports point down }]
        from-report:
          files: ["**/internal/report/*.go", "**/internal/analysis/*.go", "**/internal/bot/*.go", "**/internal/strategist/*.go", "**/internal/view/*.go", "**/internal/cartridge/*.go", "**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/match, desc: imports point down }]
        from-analysis:
          files: ["**/internal/analysis/*.go", "**/internal/bot/*.go", "**/internal/strategist/*.go", "**/internal/view/*.go", "**/internal/cartridge/*.go", "**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/report, desc: imports point down }]
        from-bot:
          files: ["**/internal/bot/*.go", "**/internal/strategist/*.go", "**/internal/view/*.go", "**/internal/cartridge/*.go", "**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/analysis, desc: imports point down }]
        from-strategist:
          files: ["**/internal/strategist/*.go", "**/internal/view/*.go", "**/internal/cartridge/*.go", "**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/bot, desc: imports point down }]
        from-view:
          files: ["**/internal/view/*.go", "**/internal/cartridge/*.go", "**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/strategist, desc: imports point down }]
        from-cartridge:
          files: ["**/internal/cartridge/*.go", "**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/view, desc: imports point down }]
        from-conformance:
          files: ["**/internal/conformance/*.go", "**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/cartridge, desc: imports point down }]
        from-rules:
          files: ["**/internal/rules/*.go", "**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/conformance, desc: imports point down }]
        from-battle:
          files: ["**/internal/battle/*.go", "**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/rules, desc: imports point down }]
        from-scenario:
          files: ["**/internal/scenario/*.go", "**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/battle, desc: imports point down }]
        from-realm:
          files: ["**/internal/realm/*.go", "**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/scenario, desc: imports point down }]
        from-hex:
          files: ["**/internal/hex/*.go", "**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/realm, desc: imports point down }]
        from-spelling:
          files: ["**/internal/spelling/*.go", "**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/hex, desc: imports point down }]
        from-naming:
          files: ["**/internal/naming/*.go", "!$test"]
          deny: [{ pkg: github.com/tenka/tenka/internal/spelling, desc: imports point down }]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
