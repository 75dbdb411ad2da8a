# bench/README.md describes these goals and their variables.
BENCH_FLAGS ?= -O2 -DNDEBUG
BENCH_OPTIONS = -DGOBITS_BUILD_BENCH=ON -DGOBITS_INSTALL=OFF -DCMAKE_BUILD_TYPE=Release \
	-DCMAKE_C_FLAGS_RELEASE='$(BENCH_FLAGS)' -DCMAKE_CXX_FLAGS_RELEASE='$(BENCH_FLAGS)' \
	-DBENCH_GO='$(GO)' -DBENCH_BOOST_INCLUDE='$(BOOST_INCLUDE)' \
	-DBENCH_MAP_FORMS='$(FORMS)' -DGOBITS_BUILD_UNICODE=ON -DCMAKE_TARGET_MESSAGES=OFF
bench_step = bench/run.py $(1) --mode $(or $(patsubst bench-%,%,$(filter bench-%,$@)),full) \
	--suites '$(SUITES)' --filter '$(value FILTER)' --peers '$(PEERS)' --repeats $(or $(REPEATS),0)

.PHONY: bench bench-quick bench-smoke bench-report
bench bench-quick bench-smoke:
ifneq ($(STEP),run)
	@scripts/need build bench
	@$(call configure,bench,$(BENCH_OPTIONS))
	@$(call bench_step,build)
endif
ifneq ($(STEP),build)
	@$(call bench_step,run)
endif

bench-report:
	@bench/run.py report
