# "make test" runs the checks of CI, and installs what they need.

VERSION ?= $(shell git describe --tags --always --dirty)
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
NPM := npm --prefix web
# The packages that share games between goroutines.
CONCURRENT := ./internal/fair ./internal/service ./internal/memory ./internal/sqlite ./internal/server ./internal/analysis
# Their long tests that do one thing at a time. The race detector would make them ten times as slow, and find nothing.
SEQUENTIAL := TheAPIOnlyAdds|EveryPromptAndALongHistory|TheLastWarEnds|AReviewAndItsRetry|ThePageHasASentence|WholeRandomGames|AWinningGame|ABotIsShownTheSame|APlayoutCanStart|SNESFights|AWinIsEarnedOnce|EachKindOfHelp|ADailyChallengeCounts|FaultsAreProblems

.PHONY: test check-go check-web lint lint-go lint-web test-go test-web test-browser test-site-more test-firefox-webkit test-platforms fresh web binary site embedded-site solo-binary chromium screenshots bench bench-site bench-response dist

# The compiler and the linters spend a fifth of their time collecting garbage, and need little memory.
test: export GOGC = 400
# Two go commands at once would compile the same packages twice, and the browser tests need both cores.
test:
	$(MAKE) --jobs 2 check-go check-web
	$(MAKE) fresh test-browser

check-go:
	$(MAKE) --jobs 1 lint-go test-go

check-web:
	$(MAKE) --jobs 1 chromium lint-web test-web

lint: lint-go lint-web

# The second run has the flags of internal/site, so that they share their compiled packages.
lint-go: bin/golangci-lint bin/actionlint
	GOFLAGS=-pgo=off bin/golangci-lint run
	GOOS=js GOARCH=wasm GOFLAGS='-trimpath -tags=nethttpomithttp2 -gcflags=all=-l' bin/golangci-lint run ./cmd/tenka-web ./internal/fair
	bin/actionlint .github/workflows/*.yml

lint-web: web/node_modules/.installed
	$(NPM) run lint
	$(NPM) run typecheck

test-go:
	go test -vet=off -pgo=off ./...
	go test -vet=off -pgo=off -race -skip '$(SEQUENTIAL)' $(CONCURRENT)

test-web: web/node_modules/.installed
	$(NPM) test

test-browser: solo-binary chromium web/node_modules/.installed
	cd web && npx playwright test --project server --project site

# The browser tests that "make test" runs only against the binary.
test-site-more: solo-binary chromium web/node_modules/.installed
	cd web && npx playwright test --project site-more

# This and the next are not part of "make test". They need Debian.
test-firefox-webkit: solo-binary bin/geckodriver web/node_modules/.installed web/browsers/node_modules/.installed
	scripts/install-packages.sh firefox-esr webkit2gtk-driver xvfb xauth fonts-liberation fonts-noto-cjk
	cd web && xvfb-run --auto-servernum npx playwright test --config browsers/playwright.config.ts

test-platforms:
	scripts/install-packages.sh wine wine64 binutils-mingw-w64-x86-64 qemu-user curl jq unzip
	$(MAKE) dist PLATFORMS="linux/arm64 windows/amd64"
	scripts/check-platforms.sh $(VERSION)
	GOARCH=arm64 go test -vet=off -exec qemu-aarch64 -run '^TestSignature$$' ./internal/rules ./internal/strategist
	GOOS=js GOARCH=wasm go test -vet=off -exec "$$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run '^TestSignature$$' ./internal/rules ./internal/strategist

# Fails if a generated file that is committed differs from what its sources give.
fresh: binary web/node_modules/.installed
	scripts/fresh.sh

# Regenerates the API's types, the typefaces' subsets and the client that the binary embeds.
web: binary web/node_modules/.installed
	bin/tenka openapi | $(NPM) run --silent api -- --output src/api/schema.gen.ts
	$(NPM) run --silent fonts
	$(NPM) run build

# Without the profile, this shares its compiled packages with the tests.
binary:
	go build -pgo=off -o bin/tenka ./cmd/tenka

# The game that needs no server. It needs only Go.
site:
	go run ./internal/site dist/site

# A copy of the site, for a binary built with the tag "solo" to offer.
embedded-site:
	go run ./internal/site internal/server/solo

solo-binary: embedded-site
	go build -pgo=off -tags solo -o bin/tenka ./cmd/tenka

chromium:
	scripts/install-chromium.sh

screenshots: binary chromium web/node_modules/.installed
	cd web && npx playwright test --config guide/playwright.config.ts

bench:
	scripts/measure.sh

bench-site: embedded-site chromium web/node_modules/.installed
	cd web && npx playwright test --config bench/playwright.config.ts --project site

bench-response: binary bin/tenka-released chromium web/node_modules/.installed
	cd web && npx playwright test --config bench/playwright.config.ts --project response

# The release that bench-response compares with.
bin/tenka-released:
	rm -rf $@-source && mkdir -p $@-source
	git archive 05bf3a7 | tar -x -C $@-source
	go build -C $@-source -pgo=off -buildvcs=false -o ../$(@F) ./cmd/tenka
	rm -rf $@-source

dist: embedded-site
	scripts/dist.sh $(VERSION) $(PLATFORMS)

bin/golangci-lint bin/actionlint bin/geckodriver:
	scripts/install-tool.sh $(@F)

%/node_modules/.installed: %/package-lock.json
	npm --prefix $* ci --no-audit --no-fund
	touch $@
