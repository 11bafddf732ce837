# The libraries, installing, the tarball, the image, and the checks of what deploy/ holds.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man
OBJCOPY ?= objcopy

SONAME := libmaze.so.$(firstword $(subst ., ,$(VERSION)))
SHARED_LIBRARY := libmaze.so.$(VERSION)
PUBLIC_HEADERS := $(sort $(wildcard include/maze/*.h))
TARBALL := $(BUILD)/mazed-$(VERSION).tar.gz

.PHONY: install uninstall dist image check-image check-install check-dist check-deploy lint-deploy \
	packages-deploy

all: $(addprefix $(BUILD)/,libmaze.a libmaze-core.a $(SHARED_LIBRARY) mazed.1)

# One object, so that the names which its files share can be made local and cannot clash with a program's.
$(BUILD)/libmaze.o: $(LIBRARY_OBJECTS)
$(BUILD)/libmaze-core.o: $(CORE_OBJECTS)
$(BUILD)/libmaze.o $(BUILD)/libmaze-core.o:
	$(call step,LINK,$@) $(CC) -r -nostdlib $(if $(filter -flto%,$(CFLAGS)),-flinker-output=nolto-rel) $^ -o $@ \
		&& $(OBJCOPY) --localize-hidden $@

$(BUILD)/libmaze.a $(BUILD)/libmaze-core.a: %.a: %.o
	@rm -f $@
	$(call step,AR,$@) $(AR) qcs $@ $<

$(BUILD)/$(SHARED_LIBRARY): $(LIBRARY_OBJECTS)
	$(call link,-shared -Xlinker -soname=$(SONAME))

$(BUILD)/mazed.1: $(BUILD)/mazed
	$(call step,GEN,$@) $< --man >$@

install: all
	install -D -m 755 -t "$(DESTDIR)$(BINDIR)" $(BUILD)/mazed
	install -D -m 644 -t "$(DESTDIR)$(MANDIR)/man1" $(BUILD)/mazed.1
	install -D -m 644 -t "$(DESTDIR)$(INCLUDEDIR)/maze" $(PUBLIC_HEADERS)
	install -D -m 644 -t "$(DESTDIR)$(LIBDIR)" $(addprefix $(BUILD)/,libmaze.a libmaze-core.a $(SHARED_LIBRARY))
	ln -sf $(SHARED_LIBRARY) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libmaze.so"
	for name in maze maze-core; do \
		sed -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' -e 's|@VERSION@|$(VERSION)|' \
			-e 's|@PACKAGES@|$(LIBRARY_PACKAGES)|' deploy/$$name.pc.in \
			| install -D -m 644 /dev/stdin "$(DESTDIR)$(LIBDIR)/pkgconfig/$$name.pc" || exit; \
	done
	@if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" = 0 ] && grep -qsxF "$(LIBDIR)" /etc/ld.so.conf.d/*; then ldconfig; fi

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/mazed" "$(DESTDIR)$(MANDIR)/man1/mazed.1" \
		$(foreach file,$(notdir $(PUBLIC_HEADERS)),"$(DESTDIR)$(INCLUDEDIR)/maze/$(file)") \
		$(foreach file,libmaze.a libmaze-core.a libmaze.so $(SONAME) $(SHARED_LIBRARY) \
			pkgconfig/maze.pc pkgconfig/maze-core.pc,"$(DESTDIR)$(LIBDIR)/$(file)")
	[ ! -d "$(DESTDIR)$(INCLUDEDIR)/maze" ] || rmdir --ignore-fail-on-non-empty "$(DESTDIR)$(INCLUDEDIR)/maze"

# The last commit, so that a release holds nothing stray and has the same bytes wherever it is made.
dist:
	@mkdir -p $(BUILD)
	git archive --prefix=mazed-$(VERSION)/ -o $(TARBALL) HEAD

packages-deploy:
	@deploy/install-packages deploy

image:
	@BUILD=$(BUILD) deploy/image build

check-image: image | packages-deploy
	@BUILD=$(BUILD) deploy/image check

check-install: all | packages-deploy
	@BUILD=$(BUILD) $(suite) tests/install/run in-place

check-dist: dist | packages-deploy
	@tests/install/run from-tarball $(TARBALL)
	@tests/install/run from-clone

check-deploy: $(BUILD)/mazed | packages-deploy
	@BUILD=$(BUILD) deploy/validate

# A program cannot link to an instrumented library without the same flags.
SUITES += $(if $(SANITIZE),,check-install)

lint: lint-deploy

lint-deploy: | packages-deploy
	shellcheck -x $(addprefix deploy/,install-packages image gather-root find-tool validate) \
		tests/abi/run tests/install/run tests/load/replicas tests/support/shell.sh
