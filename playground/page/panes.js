// A *pane* is one of the command's views with the inputs that feed it. `app` gives it the `state`,
// `change(parts)` to alter that, and `run(arguments)`. It returns a function that shows the state.

const helpLine = (what, code) => html("p", {}, `${what}: `, html("code", {}, code));

const PROGRAM_HELP = [
  html("p", {}, "A whole program, or bare statements, which need no imports."),
  helpLine("Types", "booleans, numbers, strings, arrays, slices, maps, structs, pointers"),
  helpLine("Statements", "declarations, assignments, if, for, range, switch, func"),
  helpLine("Packages", "fmt  strings  slices  maps  sort  unicode/utf8, and some more"),
  html(
    "p",
    {},
    "Other Go, such as goroutines, interfaces and generics, is named as not supported.",
  ),
];

// An editor for one part of the state. `update()` draws the picture, or shows an error.
// The mark of an error comes into sight, unless that would take the caret out of it.
function editPart(app, { part, label, help, resets, update }) {
  const refresh = (typed) => {
    update();
    // The browser scrolls to the caret after a paste, so this waits until it has.
    if (!typed) requestAnimationFrame(() => setTimeout(editor.revealError));
  };
  const refreshSoon = throttled(refresh);
  const editor = makeEditor(part, label, help, (typed) => {
    app.change({ [part]: editor.area.value, ...resets });
    refreshSoon(typed);
  });
  const showState = () => {
    editor.area.value = app.state[part];
    refresh(false);
  };
  return { editor, showState };
}

// A newline keeps the command from taking the text for the name of a file.
function runProgram(app, source, from = 1) {
  const text = /^-$|\.go$/.test(source) ? `${source}\n` : source;
  return app.run(["slice", "--format=html", `--from=${from}`, "--", text]);
}

function slicePane(root, app) {
  const { editor, showState } = editPart(app, {
    part: "statements",
    label: "A Go program, or some statements",
    help: PROGRAM_HELP,
    resets: { at: "" },
    update,
  });
  const show = sliceView(root, {
    editor,
    moved: (at) => app.change({ at }),
    opened: (map) => app.change({ buckets: `${map}` }),
    load: (trace, from) => runProgram(app, trace.source, from).document,
  });

  // A program that panics has steps to show as well as an error.
  function update() {
    // The command drops a byte order mark, and counts its offsets without it.
    if (editor.area.value.startsWith("\ufeff")) editor.area.value = editor.area.value.slice(1);
    const { document: trace, ...refusal } = runProgram(app, editor.area.value);
    const { message: error, offset } = trace?.error ?? {};
    const ran = Boolean(trace) && (!error || trace.total_steps > 0);
    editor.showError(trace ? { error, offset } : refusal);
    setStale(root, !ran);
    if (ran) show(trace, app.state.at, Number(app.state.buckets));
  }

  return showState;
}

function stringPane(root, app) {
  const picture = html("div", { class: "picture drawn" }),
    show = stringView(picture);
  const { editor, showState } = editPart(app, {
    part: "literal",
    label: "A Go string literal, with its quotes",
    help: helpLine("Escapes", String.raw`\n  \xff  \377  \u00e9  \U0001f600`),
    update() {
      const reply = app.run(["string", "--format=html", "--", editor.area.value]);
      editor.showError(reply);
      setStale(root, !reply.document);
      if (reply.document) show(reply.document);
    },
  });
  root.append(stick(html("section", { class: "source" }, editor.parts)), picture);
  return showState;
}

function growthPane(root, app) {
  const picture = html("div", { class: "drawn" }),
    message = errorLine("growth-error");
  const show = growthView(picture, { moved: (rule) => app.change({ rule }) });
  const updateSoon = throttled(update);
  const changed = () => {
    app.change(readFields(root));
    updateSoon();
  };

  function update() {
    const { size, cap, to, rule } = app.state;
    const reply = app.run([
      "growth",
      "--format=html",
      `--elem-size=${size.trim()}`,
      `--cap=${cap.trim() || 0}`,
      `--to=${to.trim()}`,
    ]);
    showFieldError(root, message, reply.error);
    setStale(root, !reply.document);
    if (reply.document) show(reply.document, rule);
  }

  fill(root, {}, [
    html(
      "section",
      {},
      html(
        "div",
        { class: "fields" },
        numberField("size", "Element size, in bytes", changed),
        numberField("cap", "Starting capacity", changed, "0"),
        numberField("to", "Append up to length", changed),
      ),
      message,
      staleNote(),
    ),
    picture,
  ]);
  return () => {
    showFields(root, app.state);
    update();
  };
}
