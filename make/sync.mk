# The sync map's slower checks: its example server, and a model of its lock.
.PHONY: test-kv test-lock-model
test-kv:
	@scripts/need kv
	$(call optimized,kv)
	@python3 -B tests/sync/kv.py build/optimized/tests/sync/kv/kv

test-lock-model:
	@scripts/need lock-model
	@tests/sync/check_lock.sh build/lock-model

SLOWER_GOALS += test-kv test-lock-model
