# The slower suites, which docs/testing.md describes.
# $(call suite,FOLDER,OPTIONS,TARGET,TESTS) builds TARGET and runs the tests that match TESTS.
define suite
@scripts/need build test $(1)
@$(call configure,$(1),$(TEST_OPTIONS) $(2))
@$(call compile,$(1),$(3))
@ctest --test-dir build/$(1) --output-on-failure --no-tests=error -R '$(4)'
endef

TOOLS_OPTIONS = -DGOBITS_BUILD_CLI=ON -DGOBITS_TEST_TOOLS=ON -DGOBITS_SANITIZE= -DGOBITS_INSTALL=ON \
	-DCMAKE_INSTALL_PREFIX='$(CURDIR)/build/tools/prefix' -DCMAKE_INSTALL_LIBDIR=lib

.PHONY: test-tools
test-tools:
	$(call suite,tools,$(TOOLS_OPTIONS),gobits_cli gobits_unicode_shared,^tools_)

SEED ?= 1
FUZZ_SECONDS ?= 5
FUZZ_OPTIONS = -DCMAKE_C_COMPILER=clang -DGOBITS_SANITIZE=fuzzer-no-link,address,undefined \
	-DCMAKE_C_FLAGS_DEBUG='-O1 -g' -DFUZZ_SECONDS=$(FUZZ_SECONDS) -DFUZZ_SEED=$(SEED)

.PHONY: fuzz
fuzz:
	$(call suite,fuzz,$(FUZZ_OPTIONS),fuzzers,^fuzz_$(ONLY))

.PHONY: test-threads
test-threads:
	$(call suite,threads,-DGOBITS_SANITIZE=thread,threads_readers,^threads_)

OPS ?= 2000000
define optimized
@scripts/need build test
@$(call configure,optimized,$(TEST_OPTIONS) -DGOBITS_SANITIZE= -DCMAKE_C_FLAGS_DEBUG='-O2 -g')
@$(call compile,optimized,$(1))
endef

.PHONY: differential scale test-valgrind
test-valgrind:
	@scripts/need valgrind
	$(call optimized,under_valgrind)
	@valgrind -q --error-exitcode=1 --leak-check=full build/optimized/tests/sanitizer/under_valgrind

differential:
	$(call optimized,differential)
	@(cd tests/differential/trace && $(or $(GO),go) run . -ops $(OPS) -seed $(SEED)) | \
		build/optimized/tests/differential/differential

scale:
	$(call optimized,scale_size hash_patterns)
	@build/optimized/tests/scale/scale_size --full
	@HASH_SEEDS=200 build/optimized/tests/hash/hash_patterns
	@HASH_SEEDS=2 HASH_B=15 build/optimized/tests/hash/hash_patterns

.PHONY: test-platforms test-headers
test-platforms:
	@JOBS=$(JOBS) scripts/platforms $(ONLY)

HEADERS_OPTIONS = -G Ninja -DCMAKE_C_COMPILER=gcc -DGOBITS_SANITIZE= -DGOBITS_INSTALL=ON \
	-DGOBITS_TEST_SUITES=headers
test-headers:
	$(call suite,headers,$(HEADERS_OPTIONS),tests/headers/all,^headers_)

# -fkeep-inline-functions, or an inline function that no test calls would not count as missed.
COVERAGE_OPTIONS = -G Ninja -DCMAKE_C_COMPILER=gcc -DGOBITS_SANITIZE= \
	-DCMAKE_C_FLAGS_DEBUG='-O0 --coverage -fkeep-inline-functions' \
	-DGOBITS_TEST_SUITES='core;differential;inspect;map;scale;slice;str;unicode'

.PHONY: coverage
coverage:
	@[ ! -d build/coverage ] || find build/coverage -name '*.gcda' -delete
	$(call suite,coverage,$(COVERAGE_OPTIONS),all,.)
	@gcovr --filter src/ --filter include/ --print-summary --txt - \
		--html-details build/coverage/report.html --fail-under-line 98 --fail-under-branch 95 \
		build/coverage

.PHONY: dist test-packaging
dist:
	@scripts/need build unicode gc cli dist
	@$(call configure,dist,-DCMAKE_INSTALL_PREFIX=/usr -DCMAKE_BUILD_TYPE=Release \
		-DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' $(EVERY_PART))
	@$(call compile,dist)
	@scripts/dist build/dist

test-packaging: dist
	@scripts/need packaging
	@JOBS=$(JOBS) tests/packaging/routes.sh $(ONLY)

.PHONY: docs test-docs
docs:
	@scripts/need docs
	@mkdir -p build/docs && doxygen && echo build/docs/html/index.html

test-docs: docs all
	@scripts/need test
	@python3 -B tests/docs/test_docs.py build/release

# One at a time, since each uses every core. A failure does not stop the rest.
SLOWER_GOALS += test-tools test-threads test-valgrind differential fuzz coverage test-headers \
	test-platforms test-docs test-packaging bench-smoke

.PHONY: test-all
test-all:
	@$(MAKE) -j1 --keep-going $(SLOWER_GOALS)
