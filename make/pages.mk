# The command's pages.
.PHONY: screenshot
screenshot: all
	@scripts/need tools screenshot
	@scripts/screenshot.py build/release/cli/gobits docs/images/map.png
