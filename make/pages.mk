# The command's pages, and the playground.
.PHONY: playground-page playground test-pages screenshot
playground-page:
	@scripts/need playground
	@scripts/debian-source jansson build/playground/jansson
	@scripts/debian-source utf8proc build/playground/utf8proc
	@$(MAKE) --silent -j $(JOBS) -f playground/Makefile

playground: playground-page
	@mkdir -p dist && cp build/playground/playground.html dist && echo dist/playground.html

define command_and_browsers
@scripts/need build unicode cli browsers
@$(call configure,pages,-DGOBITS_BUILD_UNICODE=ON -DGOBITS_BUILD_CLI=ON -DGOBITS_INSTALL=OFF)
@$(call compile,pages,gobits_cli)
endef

BROWSERS ?= chromium firefox webkit
SLOWER_GOALS += test-pages
test-pages: playground-page
	$(command_and_browsers)
	@for browser in $(BROWSERS); do \
		GOBITS=build/pages/cli/gobits GOBITS_BROWSER=$$browser PYTHONPATH=scripts:tests/cli \
		python3 -B -m unittest discover -s tests/cli/pages $(if $(ONLY),-k '$(ONLY)') || exit 1; \
	done

screenshot: playground-page
	$(command_and_browsers)
	@scripts/need screenshot
	@scripts/screenshot.py build/pages/cli/gobits build/playground/playground.html docs/images
