# The share of the calls in Go's own source that have a line in the manual. GO picks the tree.
.PHONY: calls
calls:
	@scripts/need test
	@cd tools/calls && $(or $(GO),go) run . -least 99 ../../docs/go-beside-c.md
