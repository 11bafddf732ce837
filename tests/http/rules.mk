HTTP_CHECKS := $(patsubst tests/http/test_%.c,check-%,$(wildcard tests/http/test_*.c))

.PHONY: check-http check-threads

check-http: $(HTTP_CHECKS)

# A report makes the server's exit status other than 0, which fails the test that stops it.
check-threads:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/tsan SANITIZE=thread CFLAGS='-O1 -g' check-http
