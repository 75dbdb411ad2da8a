// The map's pane. Its state is a list of actions, which the command runs afresh at each change, so
// to undo is to drop the last.

const KEY_EXAMPLES = { int: "e.g. 7 or 0:50", string: "e.g. ant bee" };

const KEYS_HELP =
  'Spaces part the keys. 0:50 is the integers 0 to 49. Quote a string as in Go: "two words".';

function runMap(app, state) {
  if (!Object.hasOwn(KEY_EXAMPLES, state.keys))
    return { error: "the type of the keys must be int or string" };
  const optional = (name) => (state[name].trim() ? [`--${name}=${state[name].trim()}`] : []);
  return app.run([
    "map",
    "--format=html",
    `--seed=${state.seed.trim()}`,
    ...optional("hint"),
    ...(state.keys === "int" ? ["--range=0", ...optional("window")] : ["-"]),
    ...state.do.map((action) => `--do=${action}`),
  ]);
}

function mapPane(root, app) {
  let undone = []; // actions to redo, the next one last
  let otherActions = []; // those of the other type of key, for when the user switches back

  const message = errorLine("map-error"),
    actions = html("code", { id: "actions" });
  const keyInput = html("input", {
    id: "key",
    "aria-label": "Keys",
    "aria-describedby": "keys-help",
    maxlength: mostCharacters("do"),
    ...PLAIN_TEXT,
  });
  const withKeys = (verb) => () => {
    const keys = keyInput.value.trim();
    if (!keys) keyInput.focus();
    act(`${verb} ${keys}`);
  };
  const buttons = {
    put: html("button", { id: "put", class: "primary" }, "Put"),
    get: button("get", "Look up", withKeys("get")),
    delete: button("delete", "Delete", withKeys("delete")),
    range: button("range", "New loop", () => act("range")),
    next: button("loop-step", "Step loop", () => (hasLoop() ? act("next") : act("range", "next"))),
    undo: button("undo", "Undo", () => undo(1)),
    redo: button("redo", "Redo", redo),
    clear: button("clear", "Undo all", () => undo(app.state.do.length)),
  };
  const submit = (event) => {
    event.preventDefault();
    withKeys("put")();
    keyInput.select();
  };
  const tools = html(
    "form",
    { class: "tools", submit },
    html("div", { class: "buttons keys" }, keyInput, buttons.put, buttons.get, buttons.delete),
    html(
      "div",
      { class: "buttons" },
      buttons.range,
      buttons.next,
      buttons.undo,
      buttons.redo,
      buttons.clear,
    ),
    message,
  );

  const updateSoon = asTyped(update);
  const settingChanged = () => {
    app.change({ ...readFields(settings), step: "" });
    updateSoon();
  };
  const keyType = html(
    "select",
    { id: "keys", name: "keys", change: switchKeys },
    Object.keys(KEY_EXAMPLES).map((type) => html("option", {}, type)),
  );
  const windowField = numberField("window", "Keep latest", settingChanged, "all");
  const settings = html(
    "section",
    { class: "fields" },
    html("label", { class: "field" }, html("span", { class: "caption" }, "Keys"), keyType),
    numberField("seed", "Seed", settingChanged),
    numberField("hint", "Hint", settingChanged, "0"),
    windowField,
    html("p", { class: "done" }, html("span", { class: "caption" }, "Done so far"), actions),
    html("p", { id: "keys-help", class: "caption" }, KEYS_HELP),
  );

  root.append(settings);
  const show = mapView(root, {
    tools,
    moved: (step) => app.change({ step }),
    searched: (find) => app.change({ find }),
  });

  const hasLoop = () => app.state.do.includes("range");

  function update(reply = runMap(app, app.state)) {
    const { keys, step, find, do: done } = app.state;
    showFieldError(settings, message, reply.error);
    replace(
      actions,
      done.length > 6 && "\u2026; ",
      done
        .slice(-6)
        .map((action) => action.slice(0, 60))
        .join("; ") || "nothing",
    );
    keyInput.placeholder = keys === "string" ? KEY_EXAMPLES.string : KEY_EXAMPLES.int;
    windowField.hidden = keys !== "int";
    setUsable(buttons.undo, done.length > 0);
    setUsable(buttons.clear, done.length > 0);
    setUsable(buttons.redo, undone.length > 0);
    if (reply.document) show(reply.document, step, find);
  }

  // An action that the command refuses is not kept.
  function tryActions(more, stillUndone) {
    const parts = { do: [...app.state.do, ...more], step: "" };
    const reply = runMap(app, { ...app.state, ...parts });
    if (reply.error) return showFieldError(settings, message, reply.error);
    undone = stillUndone;
    app.change(parts);
    update(reply);
  }

  function act(...more) {
    tryActions(more, []);
  }

  function redo() {
    if (undone.length) tryActions(undone.slice(-1), undone.slice(0, -1));
  }

  function undo(count) {
    if (!app.state.do.length) return;
    undone = undone.concat(app.state.do.slice(-count).reverse());
    app.change({ do: app.state.do.slice(0, -count), step: "" });
    update();
  }

  function switchKeys() {
    const parts = { keys: keyType.value, do: otherActions, step: "", find: "" };
    [otherActions, undone] = [app.state.do, []];
    app.change(parts);
    update();
  }

  // The controls need a picture, even if the first address is refused.
  show(runMap(app, START).document, "");
  let shownFrom;
  return () => {
    if (shownFrom !== app.state) [undone, otherActions] = [[], []];
    shownFrom = app.state;
    showFields(settings, app.state);
    update();
  };
}
