// The map's pane. Its state is a list of actions, which the command runs afresh at each change, so
// to undo is to drop the last. Each action is done at the step on the screen; any later steps follow.

const KEY_EXAMPLES = { int: "7  7:21  0..49", string: "ant  bee:3" };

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
  const actionsByType = {}; // those of the other type of key, for when the user switches back
  let film, filmed; // on the screen, and the actions that it is of

  const message = errorLine("map-error"),
    actions = html("code", { id: "actions" }),
    help = html("p", { id: "keys-help", class: "caption" });
  const keyInput = html("input", {
    id: "key",
    "aria-label": "Keys",
    "aria-describedby": "keys-help",
    maxlength: mostCharacters("do"),
    ...PLAIN_TEXT,
  });
  const withKeys = (verb) => () => {
    const text = keyInput.value.trim();
    if (!text) keyInput.focus();
    if (!app.state.do.length && /^["\u201c]?\p{L}/u.test(unwrapped(text))) switchKeys("string");
    const { action, error } = actionOf(verb, text, app.state.keys);
    if (error) showFieldError(settings, message, error);
    else act(action);
  };
  const buttons = {
    put: html("button", { id: "put", class: "primary" }, "Put"),
    get: button("get", "Look up", withKeys("get")),
    delete: button("delete", "Delete", withKeys("delete")),
    range: button("range", "New loop", () => act("range")),
    next: button("loop-step", "Step loop", stepLoop),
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
    staleNote(),
  );

  const updateSoon = throttled(() => update());
  const settingChanged = () => {
    app.change({ ...readFields(settings), step: "" });
    updateSoon();
  };
  const keyType = html(
    "select",
    { id: "keys", name: "keys", change: () => switchKeys(keyType.value) },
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
    help,
  );

  const show = mapView(root, {
    tools,
    moved: (step) => app.change({ step }),
    searched: (find) => app.change({ find }),
  });
  root.querySelector(".focus").after(settings);

  const shownStep = () => Math.min(parseInt(app.state.step), film.steps.length - 1);
  const shownState = () => film.steps[shownStep()] ?? film.steps.at(-1);

  function update(reply = runMap(app, app.state)) {
    const { keys, step, find, do: done } = app.state,
      type = keys === "string" ? keys : "int";
    showFieldError(settings, message, reply.error);
    const latest = done.slice(-6).map((action) => spelled(action.slice(0, 60), type));
    replace(actions, done.length > 6 && "\u2026; ", latest.join("; ") || "nothing");
    replace(help, withCode(KEYS_HELP[type]));
    keyInput.placeholder = KEY_EXAMPLES[type];
    windowField.hidden = keys !== "int";
    setUsable(buttons.undo, done.length > 0);
    setUsable(buttons.clear, done.length > 0);
    setUsable(buttons.redo, undone.length > 0);
    setStale(root, !reply.document);
    filmed = done;
    if (reply.document) show((film = reply.document), step, find);
  }

  // Shows the result of the last action, which may lie in the middle of the film.
  function changeActions(done, reply = runMap(app, { ...app.state, do: done })) {
    const { steps = [], newest } = reply.document ?? {};
    const step = steps.findLastIndex((one) => one.done === newest);
    app.change({ do: done, step: step === steps.length - 1 ? "" : `${step}` });
    update(reply);
    revealResult();
  }

  // Unless the entry is in sight on the board, this brings the close-up on to the screen.
  function revealResult() {
    const clear = root.querySelector(".controls").getBoundingClientRect().bottom;
    const inSight = (node) => {
      const { top, bottom } = node.getBoundingClientRect();
      return top >= clear && bottom <= innerHeight;
    };
    const focus = root.querySelector(".focus");
    if ([...root.querySelectorAll(".slot.chosen, .slot.deleted"), focus].some(inSight)) return;
    focus.scrollIntoView({ block: focus.offsetHeight > innerHeight / 2 ? "start" : "nearest" });
  }

  // An action that the command refuses is not kept.
  function tryActions(more, stillUndone) {
    const done = [...app.state.do, ...more],
      reply = runMap(app, { ...app.state, do: done });
    if (reply.error) return showFieldError(settings, message, reply.error);
    undone = stillUndone;
    changeActions(done, reply);
  }

  // Of several actions, each but the last is one operation.
  function act(...more) {
    const { done } = shownState(),
      isLatest = done === film.steps.at(-1).done;
    tryActions(
      more.map((action, i) => (isLatest ? action : `after ${done + i} ${action}`)),
      [],
    );
  }

  function stepLoop() {
    if (shownState().loop) act("next");
    else act("range", "next");
  }

  function redo() {
    if (undone.length) tryActions(undone.slice(-1), undone.slice(0, -1));
  }

  function undo(count) {
    if (!app.state.do.length) return;
    undone = undone.concat(app.state.do.slice(-count).reverse());
    changeActions(app.state.do.slice(0, -count));
  }

  function switchKeys(keys) {
    if (keys === app.state.keys) return;
    actionsByType[app.state.keys] = app.state.do;
    undone = [];
    app.change({ keys, do: actionsByType[keys] ?? [], step: "", find: "" });
    showFields(settings, app.state);
    update();
  }

  // The controls need a picture, even if the first address is refused.
  show((film = runMap(app, START).document), "");
  return () => {
    if (filmed !== app.state.do) undone = [];
    showFields(settings, app.state);
    update();
  };
}
