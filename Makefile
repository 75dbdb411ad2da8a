# A thin front for CMake: each goal installs what it needs, then builds in its own folder.
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

# $(call configure,FOLDER,OPTIONS) and $(call compile,FOLDER,TARGETS)
configure = cmake -S . -B build/$(1) --log-level=WARNING $(2)
compile = cmake --build build/$(1) -j $(JOBS) $(if $(2),--target $(2))

TEST_OPTIONS = -DGOBITS_BUILD_TESTS=ON -DGOBITS_WERROR=ON -DGOBITS_INSTALL=OFF \
	-DGOBITS_SANITIZE=address,undefined -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG='-Og -g'

.PHONY: all install test lint clean

all:
	@scripts/need build
	@$(call configure,release,-DCMAKE_INSTALL_PREFIX='$(abspath $(PREFIX))' -DCMAKE_INSTALL_LIBDIR=lib)
	@$(call compile,release)

install: all
	@cmake --install build/release

test:
	@scripts/need build test
	@$(call configure,test,$(TEST_OPTIONS))
	@$(call compile,test)
	@ctest --test-dir build/test -j $(JOBS) --output-on-failure --no-tests=error

lint:
	@scripts/need build test lint
	@$(call configure,lint,-DGOBITS_BUILD_TESTS=ON -DGOBITS_INSTALL=OFF)
	@scripts/lint build/lint '$(ONLY)'

clean:
	rm -rf build dist
