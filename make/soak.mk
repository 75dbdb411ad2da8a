# `make test` runs a short soak. This one is as long as OPS, shared among the three allocators.
.PHONY: soak
soak:
	@scripts/need build test
	@$(call configure,soak,$(TEST_OPTIONS) -DGOBITS_SANITIZE= -DGOBITS_ASSERTIONS=OFF \
		-DCMAKE_C_FLAGS_DEBUG='-O2 -g' -DGOBITS_BUILD_GC=ON -DGOBITS_TEST_SUITES=soak)
	@$(call compile,soak,soak)
	@build/soak/tests/soak/soak $(OPS) $(SEED)
