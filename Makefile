# "make test" is all that a fresh Debian or Ubuntu machine with Go needs.
export CGO_ENABLED = 0
# One build cache then serves vet, the tests and the test of "go install".
export GOFLAGS += -trimpath

PACKAGES = php-cli php-apcu php-mysql php-intl php-mbstring php-xml mariadb-server lua5.1 chromium bzip2 python3
GADGET = bot/review/gadget

.PHONY: build test lint packages mediawiki sitedata soak

build:
	go build ./cmd/redlinkbot

test: lint mediawiki
	REDLINKBOT_REQUIRE_LAB=1 go test -timeout 14m ./...

lint: packages
	@unformatted=$$(gofmt -l bot cmd matcher wikitext); test -z "$$unformatted" || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	go tool staticcheck ./...
	cd $(GADGET) && npm ci --no-audit --no-fund && npm run lint # ESLint and tsc, on all JavaScript under bot

# The long forms of the tests of kills, of a year, of the editors' model and of batches.
soak: mediawiki
	REDLINKBOT_REQUIRE_LAB=1 go test -timeout 3h -v -run "Kills|Year|Model|Titles|BadBatch" ./bot/internal/soak ./bot/internal/batch -long
	REDLINKBOT_REQUIRE_LAB=1 go test -timeout 1h -v -run "OneKey|Agrees" ./$(GADGET) -long

# Installs what is missing. The tests start their own servers, so none is needed running.
packages:
	@missing=$$(for p in $(PACKAGES); do dpkg-query -W -f '$${Status}' $$p 2>/dev/null | grep -q 'ok installed' || echo $$p; done; \
		command -v npm >/dev/null || echo npm); \
	test -z "$$missing" || { \
		echo "installing:" $$missing; sudo=$$(test "$$(id -u)" = 0 || echo sudo); \
		$$sudo apt-get update -qq && $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $$missing; }

# MediaWiki 1.43 for the test wikis. Nothing is installed unless that cannot be had.
mediawiki: packages
	@bash bot/wikitest/wikis.sh fetch || { \
		echo "MediaWiki 1.43 could not be fetched: the tests use the system's MediaWiki"; \
		$(MAKE) packages PACKAGES=mediawiki; }

# Writes wikitext/data anew from that MediaWiki.
sitedata: mediawiki
	go run ./cmd/redlinkdev/sitedata "$$(bash bot/wikitest/wikis.sh which)" wikitext/data
