# The slower suites, which docs/testing.md describes.

# $(call run_tests,FOLDER,TESTS) runs the tests that match TESTS.
run_tests = ctest --test-dir build/$(1) -j $(JOBS) --output-on-failure --no-tests=error -R '$(2)'

# $(call suite,FOLDER,OPTIONS,TARGETS,TESTS) builds TARGETS in a folder of its own and runs TESTS.
define suite
@scripts/need build test $(1)
@$(call configure,$(1),$(TEST_OPTIONS) $(2))
@$(call compile,$(1),$(3))
@$(call run_tests,$(1),$(4))
endef

# $(call optimized,TARGETS,OPTIONS) builds TARGETS in the folder that every goal shares which wants
# the library at -O2 with no sanitizer. OPTIONS must not change how that is compiled.
OPTIMIZED_OPTIONS = $(TEST_OPTIONS) -DGOBITS_SANITIZE= -DCMAKE_C_FLAGS_DEBUG='-O2 -g' \
	-DGOBITS_BUILD_CLI=ON -DGOBITS_TEST_TOOLS=ON -DGOBITS_INSTALL=ON \
	-DCMAKE_INSTALL_PREFIX='$(CURDIR)/build/optimized/prefix' -DCMAKE_INSTALL_LIBDIR=lib
define optimized
@scripts/need build test
@$(call configure,optimized,$(OPTIMIZED_OPTIONS) $(2))
@$(call compile,optimized,$(1))
endef

# For a sanitizer other than gcc's AddressSanitizer: see GO_COMPILE_QUICKLY_ in the headers.
QUICK_OPTIONS = -DCMAKE_C_FLAGS_DEBUG='-O1 -g -DGO_COMPILE_QUICKLY_'

.PHONY: test-tools
test-tools:
	@scripts/need tools
	$(call optimized,gobits_cli gobits_unicode_shared)
	@$(call run_tests,optimized,^tools_)

SEED ?= 1
FUZZ_SECONDS ?= 5
FUZZ_OPTIONS = -DCMAKE_C_COMPILER=clang -DGOBITS_SANITIZE=fuzzer-no-link,address,undefined \
	$(QUICK_OPTIONS) -DFUZZ_SECONDS=$(FUZZ_SECONDS) -DFUZZ_SEED=$(SEED)

.PHONY: fuzz
fuzz:
	$(call suite,fuzz,$(FUZZ_OPTIONS),fuzzers,^fuzz_$(ONLY))

.PHONY: test-threads
test-threads:
	$(call suite,threads,-DGOBITS_SANITIZE=thread $(QUICK_OPTIONS),threads_readers sync_tests,^(threads|sync)_)

OPS ?= 2000000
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

# One platform, so that scripts/goals can run each beside another goal.
platform-%:
	@JOBS=$(JOBS) scripts/platforms $*

test-headers:
	@scripts/need headers
	@scripts/newest-compilers install
	$(call optimized,headers,-DHEADERS_ROWS='$(or $(value ONLY),.)' \
		-DHEADERS_NEWEST="$$(scripts/newest-compilers find)")
	@$(call run_tests,optimized,^headers_)

# -fkeep-inline-functions, or an inline function that no test calls would not count as missed.
# Threads would corrupt counters that are not atomic.
COVERAGE_FLAGS = -O0 --coverage -fkeep-inline-functions -fprofile-update=atomic
COVERAGE_OPTIONS = -DCMAKE_C_COMPILER=gcc -DGOBITS_BUILD_GC=ON -DGOBITS_SANITIZE= \
	-DGOBITS_ASSERTIONS=OFF -DCMAKE_C_FLAGS_DEBUG='$(COVERAGE_FLAGS)' \
	-DGOBITS_TEST_SUITES='core;differential;fmt;gc;inspect;map;scale;slice;str;sync;unicode'

# Left out: the tests of -ffast-math, which are optimised and so count a branch once for each place
# that it is inlined; code that only some processors run; and assumptions, which never fail.
.PHONY: coverage
coverage:
	@[ ! -d build/coverage ] || find build/coverage -name '*.gcda' -delete
	$(call suite,coverage,$(COVERAGE_OPTIONS),all,.)
	@find build/coverage -name '*fast_math*.gc??' -delete
	@gcovr --filter src/ --filter include/ --exclude '.*_avx512\.c' \
		--exclude-lines-by-pattern '.*GO_ASSUME_.*' --print-summary --txt - \
		--html-details build/coverage/report.html --fail-under-line 98 --fail-under-branch 95 \
		build/coverage

.PHONY: test-faults
test-faults:
	@scripts/need build test
	@JOBS=$(JOBS) $(generator) python3 -B tests/faults/plant.py run '$(or $(value ONLY),.)' \
		$(TEST_OPTIONS) -DGOBITS_WERROR=OFF

.PHONY: dist dist-build test-packaging
dist-build:
	@scripts/need build unicode gc cli
	@$(call configure,dist,-DCMAKE_INSTALL_PREFIX=/usr -DCMAKE_BUILD_TYPE=Release \
		-DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' $(EVERY_PART))
	@$(call compile,dist)

dist: dist-build
	@scripts/need dist
	@$(call in_turn,dist) scripts/dist build/dist

test-packaging: dist
	@scripts/need packaging
	@JOBS=$(JOBS) tests/packaging/routes.sh $(ONLY)

.PHONY: docs test-docs
docs:
	@scripts/need docs
	@mkdir -p build/docs && doxygen && echo build/docs/html/index.html

test-docs: docs dist-build
	@scripts/need test
	@python3 -B tests/docs/test_docs.py build/dist
	@python3 -B tests/docs/test_differences.py build/dist

# Long goals come first, so that none is left to run alone at the end. Goals that share a folder
# stand apart, so that neither waits for the other.
SLOWER_GOALS += test-headers test-packaging bench-smoke coverage fuzz \
	$(addprefix platform-,$(shell scripts/platforms --list)) \
	test-tools test-docs differential test-threads test-valgrind

# ALSO names other goals to run beside them.
.PHONY: test-all
test-all:
	@scripts/goals $(ALSO) $(SLOWER_GOALS)
