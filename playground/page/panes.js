// A *pane* is one of the command's views with the inputs that feed it. `app` gives it the `state`,
// `change(parts)` to alter that, and `run(arguments)`. It returns a function that shows the state.
// Bad input leaves the last good picture.

// For a command that takes one text: the `part` of the state that is edited here.
function editorPane(root, app, { command, part, label, help, view }) {
  const picture = html("div", { class: "picture" }),
    show = view(picture);
  const updateSoon = asTyped(updateAndFollow);
  const editor = makeEditor(part, label, () => {
    app.change({ [part]: editor.area.value });
    updateSoon();
  });

  function update() {
    const reply = app.run([command, "--format=html", "--", editor.area.value]);
    editor.showError(reply);
    if (reply.document) show(reply.document);
  }

  // Brings the picture of the statement being edited on to the screen.
  function updateAndFollow() {
    const headings = () => [...picture.querySelectorAll(".step h2")];
    const before = headings().map((heading) => heading.textContent);
    update();
    const edited = headings().find((heading, i) => heading.textContent !== before[i]);
    edited?.parentElement.scrollIntoView({ block: "nearest" });
  }

  const source = html(
    "section",
    { class: "source" },
    editor.parts,
    html("details", { class: "help caption" }, html("summary", {}, "What can I write?"), help),
  );
  root.append(stick(source), picture);
  return () => {
    editor.area.value = app.state[part];
    update();
  };
}

const helpLine = (what, code) => html("p", {}, `${what}: `, html("code", {}, code));

const slicePane = (root, app) =>
  editorPane(root, app, {
    command: "slice",
    part: "statements",
    label: "Go statements, one to a line",
    view: sliceView,
    help: [
      helpLine("Types", "int  []int  [N]int  [...]int  map[int]int  map[string]int"),
      helpLine("Statements", ":=  var  =  +=  ++"),
      helpLine("Expressions", "s[i]  s[lo:hi]  s[lo:hi:max]  nil  + - * / %"),
      helpLine("Functions", "make  append  copy  clear  delete  len  cap"),
    ],
  });

const stringPane = (root, app) =>
  editorPane(root, app, {
    command: "string",
    part: "literal",
    label: "A Go string literal, with its quotes",
    view: stringView,
    help: helpLine("Escapes", String.raw`\n  \xff  \377  \u00e9  \U0001f600`),
  });

function growthPane(root, app) {
  const picture = html("div"),
    message = errorLine("growth-error");
  const show = growthView(picture, { moved: (rule) => app.change({ rule }) });
  const updateSoon = asTyped(update);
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
    ),
    picture,
  ]);
  return () => {
    showFields(root, app.state);
    update();
  };
}
