# Builds build/playground/playground.html. `make playground` runs this from the top folder, once
# Emscripten and the sources of jansson and utf8proc are there.
OUT = build/playground
JANSSON = $(OUT)/jansson
UTF8PROC = $(OUT)/utf8proc

# Debian's emcc needs Debian's JavaScript modules, whichever node comes first on PATH.
export NODE_PATH = /usr/share/nodejs

OURS = $(filter-out src/gc/% src/sync/%,$(wildcard src/*.c src/*/*.c)) \
	$(filter-out cli/main.c cli/exit.c cli/output.c,$(wildcard cli/*.c cli/*/*.c)) playground/host.c
THEIRS = $(wildcard $(JANSSON)/src/*.c) $(UTF8PROC)/utf8proc.c
OBJECTS = $(patsubst %.c,$(OUT)/objects/%.o,$(OURS) $(THEIRS))

COMPILE_FLAGS = -Os -std=c11 -D_POSIX_C_SOURCE=200809L -DMAX_HINT=100000 -DHAVE_CONFIG_H \
	-DUTF8PROC_STATIC -Iinclude -isystem $(OUT) -isystem $(JANSSON)/src -isystem $(UTF8PROC)
LINK_FLAGS = -Os -sMODULARIZE -sEXPORT_NAME=loadGobits -sENVIRONMENT=web \
	-sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=4MB \
	-sEXPORTED_FUNCTIONS=_playground_run,_malloc,_sbrk -sINCOMING_MODULE_JS_API=wasmBinary,stdin \
	-sEXPORTED_RUNTIME_METHODS=HEAPU8,stackSave,stackRestore

$(OUT)/playground.html: $(OUT)/gobits.js $(wildcard playground/*.py playground/page/* cli/page/*)
	playground/assemble.py $(OUT) $@

$(OUT)/gobits.js: $(OBJECTS) playground/Makefile
	emcc $(LINK_FLAGS) $(OBJECTS) -o $@

$(OUT)/objects/%.o: %.c | $(OUT)/jansson_config.h
	@mkdir -p $(@D)
	emcc $(COMPILE_FLAGS) -MMD -MP -c $< -o $@

# jansson's own build would spend a minute finding that Emscripten has all that it asks for.
$(OUT)/jansson_config.h: $(JANSSON)/src/jansson_config.h.in
	sed 's/@json_inline@/inline/; s/@json_have_[a-z_]*@/1/' $< >$@
	echo '#define HAVE_STDINT_H 1' >$(OUT)/jansson_private_config.h

-include $(OBJECTS:.o=.d)
