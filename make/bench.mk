# bench/README.md describes these goals and their variables.
BENCH_FLAGS ?= -O2 -DNDEBUG
BENCH_OPTIONS = -DGOBITS_BUILD_BENCH=ON -DGOBITS_INSTALL=OFF -DCMAKE_BUILD_TYPE=Release \
	-DCMAKE_C_FLAGS_RELEASE='$(BENCH_FLAGS)' -DCMAKE_CXX_FLAGS_RELEASE='$(BENCH_FLAGS)' \
	-DBENCH_GO='$(GO)' -DBENCH_BOOST_INCLUDE='$(BOOST_INCLUDE)' \
	-DBENCH_MAP_FORMS='$(FORMS)' -DGOBITS_BUILD_UNICODE=ON -DCMAKE_TARGET_MESSAGES=OFF
BENCH_MODE = $(or $(patsubst bench-%,%,$(filter bench-%,$@)),full)

.PHONY: bench bench-quick bench-smoke bench-report
bench bench-quick bench-smoke:
ifneq ($(STEP),run)
	@scripts/need build bench bench-report
	@$(call configure,bench,$(BENCH_OPTIONS))
endif
	@bench/run.py $(or $(STEP),both) --mode $(BENCH_MODE) --suites '$(SUITES)' \
		--filter '$(value FILTER)' --peers '$(PEERS)' --repeats $(or $(REPEATS),0)

bench-report:
	@scripts/need bench-report
	@bench/run.py report
