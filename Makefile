# A thin front for CMake: each goal installs what it needs, then builds in its own folder.
PREFIX ?= /usr/local
# abspath alone would take a path with a space in it for two.
FULL_PREFIX = $(subst |,$() ,$(abspath $(subst $() ,|,$(PREFIX))))
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

# $(call configure,FOLDER,OPTIONS) and $(call compile,FOLDER,TARGETS)
configure = cmake -S . -B build/$(1) --log-level=WARNING $(2)
compile = cmake --build build/$(1) -j $(JOBS) $(if $(2),--target $(2))

EVERY_PART = -DGOBITS_BUILD_UNICODE=ON -DGOBITS_BUILD_GC=ON -DGOBITS_BUILD_CLI=ON
TEST_OPTIONS = -DGOBITS_BUILD_UNICODE=ON \
	-DGOBITS_BUILD_TESTS=ON -DGOBITS_WERROR=ON -DGOBITS_INSTALL=OFF \
	-DGOBITS_SANITIZE=address,undefined -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG='-Og -g'

.PHONY: all install demo test lint clean

all:
	@scripts/need build unicode gc cli
	@$(call configure,release,-DCMAKE_INSTALL_PREFIX='$(FULL_PREFIX)' -DCMAKE_INSTALL_LIBDIR=lib \
		$(EVERY_PART))
	@$(call compile,release)

install: all
	@cmake --install build/release

demo: export DEMO_FILE = $(value FILE)
demo:
	@scripts/need build
	@$(call configure,demo,-DGOBITS_BUILD_EXAMPLES=ON -DGOBITS_INSTALL=OFF) >/dev/null
	@$(call compile,demo,wordfreq) >/dev/null
	@if [ -n "$$DEMO_FILE" ]; then build/demo/examples/wordfreq "$$DEMO_FILE"; \
	else cat README.md docs/*.md | tr -cs A-Za-z ' ' | build/demo/examples/wordfreq -; fi

test:
	@scripts/need build test
	@$(call configure,test,$(TEST_OPTIONS) $(EVERY_PART))
	@$(call compile,test)
	@ctest --test-dir build/test -j $(JOBS) --output-on-failure --no-tests=error

lint:
	@scripts/need build test lint bench
	@$(call configure,lint,$(EVERY_PART) \
		-DGOBITS_BUILD_BENCH=ON -DGOBITS_BUILD_TESTS=ON -DGOBITS_INSTALL=OFF)
	@scripts/lint build/lint '$(ONLY)'

clean:
	rm -rf build dist

include make/*.mk
