# Checks the script that counts the tests for `make test`.

.PHONY: check-tally lint-tally

check-tally: | packages-javascript
	@$(suite) tests/tally/check

lint-tally: | packages-deploy
	shellcheck -x tests/tally/tally tests/tally/check

SUITES += check-tally
lint: lint-tally
