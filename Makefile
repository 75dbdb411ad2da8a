# A thin front for CMake. Each goal builds in a folder of its own under build/. All but `all` and
# `install` first install the Debian packages that they need, unless INSTALL_PACKAGES=no.
PREFIX ?= /usr/local
# abspath alone would take a path with a space in it for two.
FULL_PREFIX = $(subst |,$() ,$(abspath $(subst $() ,|,$(PREFIX))))
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

# $(call configure,FOLDER,OPTIONS) and $(call compile,FOLDER,TARGETS). A new folder uses Ninja if
# that is present. Goals that share a folder take turns in it when scripts/goals runs them at once.
generator = CMAKE_GENERATOR="$${CMAKE_GENERATOR:-$$(command -v ninja >/dev/null && echo Ninja)}"
in_turn = $(if $(LOCKS),flock $(LOCKS)/$(1))
configure = $(generator) $(in_turn) cmake -S . -B build/$(1) --log-level=WARNING $(2)
compile = $(in_turn) cmake --build build/$(1) -j $(JOBS) $(if $(2),--target $(2)) $(every_error)
every_error = $$([ ! -e build/$(1)/build.ninja ] || echo -- -k 0)

EVERY_PART = -DGOBITS_BUILD_UNICODE=ON -DGOBITS_BUILD_GC=ON -DGOBITS_BUILD_CLI=ON
TEST_OPTIONS = -DGOBITS_BUILD_UNICODE=ON -DGOBITS_BUILD_TESTS=ON -DGOBITS_ASSERTIONS=ON \
	-DGOBITS_WERROR=ON -DGOBITS_INSTALL=OFF \
	-DGOBITS_SANITIZE=address,undefined -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG='-Og -g'

.PHONY: all install release demo test lint clean

all: release
	@cat build/release/left_out.txt >&2

install: release
	@cmake --install build/release
	@cat build/release/left_out.txt >&2

release:
	@command -v cmake >/dev/null || { echo "This needs CMake 3.21 or later (on Debian: cmake)." \
		"Without it, use the two files that docs/install.md describes." >&2; exit 1; }
	@$(call configure,release,-DCMAKE_INSTALL_PREFIX='$(FULL_PREFIX)' -DCMAKE_INSTALL_LIBDIR=lib \
		-DGOBITS_BUILD_AVAILABLE=ON)
	@$(call compile,release)

demo: export DEMO_FILE = $(value FILE)
demo:
	@scripts/need build
	@$(call configure,demo,-DGOBITS_BUILD_EXAMPLES=ON -DGOBITS_INSTALL=OFF) >/dev/null
	@$(call compile,demo,wordfreq) >build/demo/log || { cat build/demo/log >&2; exit 1; }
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
	@JOBS=$(JOBS) scripts/lint build/lint '$(value ONLY)'

clean:
	rm -rf build dist

include make/*.mk
