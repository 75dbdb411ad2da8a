// Runs the gobits command, compiled to WebAssembly, through playground/host.c.

// Gives a function from the command's arguments to its reply: {document} or {error, offset}.
async function startEngine() {
  const code = atob(document.getElementById("wasm").textContent);
  const wasmBinary = new Uint8Array(code.length).map((_, i) => code.charCodeAt(i));
  const wasm = await loadGobits({ wasmBinary, stdin: () => null });
  // All that C remembers lies below the top of its heap. Putting that back starts a new "process",
  // so no run sees the one before, and memory never passes what the largest run needed.
  const pristine = wasm.HEAPU8.slice(0, wasm._sbrk(0));

  const emptyStack = wasm.stackSave();

  function copyIn(bytes) {
    const address = wasm._malloc(bytes.length);
    wasm.HEAPU8.set(bytes, address);
    return address;
  }

  function run(words) {
    wasm.HEAPU8.set(pristine);
    wasm.stackRestore(emptyStack);
    const argv = ["gobits", ...words].map((word) => copyIn(new TextEncoder().encode(`${word}\0`)));
    const reply = wasm._playground_run(
      argv.length,
      copyIn(new Uint8Array(Uint32Array.from([...argv, 0]).buffer)),
    );
    return new TextDecoder().decode(wasm.HEAPU8.subarray(reply, wasm.HEAPU8.indexOf(0, reply)));
  }

  return (words) => {
    if (words.some((word) => word.includes("\0")))
      return { error: "the text holds a NUL character; between quotes, write \\x00" };
    try {
      return parseDocument(run(words));
    } catch (error) {
      // Each browser has its own limit on the depth of calls, which C cannot see.
      return { error: `this browser stopped the run: ${error.message}` };
    }
  };
}
