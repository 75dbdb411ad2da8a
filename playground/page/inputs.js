// The parts that the panes take input with.

const PLAIN_TEXT = {
  spellcheck: false,
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
};

const errorLine = (id) => html("p", { id, class: "warning", role: "status" });

// Calls `work` at each change while that is quick, and otherwise once the typing pauses.
function asTyped(work) {
  let timer,
    took = 0;
  const timed = () => {
    const start = performance.now();
    work();
    took = performance.now() - start;
  };
  return () => {
    clearTimeout(timer);
    if (took < 100) timed();
    else timer = setTimeout(timed, 400);
  };
}

// The command counts bytes of UTF-8, and JavaScript counts units of UTF-16.
const indexAtByte = (text, offset) =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    new TextEncoder().encode(text).subarray(0, offset),
  ).length;

// A text area cannot mark a part of its text, so a copy that can lies exactly behind it.
function makeEditor(id, label, changed) {
  const mirror = html("pre", { "aria-hidden": true }),
    message = errorLine(`${id}-error`);
  const area = html("textarea", {
    id,
    rows: 1,
    maxlength: mostCharacters(id),
    ...PLAIN_TEXT,
    "aria-describedby": message.id,
    input: () => {
      showError({});
      changed();
    },
  });

  function showError({ error, offset }) {
    const text = area.value;
    area.setAttribute("aria-invalid", Boolean(error));
    if (offset === undefined) {
      replace(mirror, text, " ");
      replace(message, error);
      return;
    }
    const at = indexAtByte(text, offset),
      lines = text.slice(0, at).split("\n");
    const [word] = text.slice(at).match(/^(\w{1,80}|.|)/u);
    replace(mirror, text.slice(0, at), html("mark", {}, word), text.slice(at + word.length), " ");
    replace(message, `Line ${lines.length}, column ${[...lines.at(-1)].length + 1}: ${error}`);
  }

  const parts = [
    html("label", { for: id, class: "caption" }, label),
    html("div", { class: "editor" }, html("div", {}, mirror, area)),
    message,
  ];
  return { area, parts, showError };
}

// A labelled field for the part of the state of the same name.
function numberField(name, label, input, placeholder) {
  return html(
    "label",
    { class: "field" },
    html("span", { class: "caption" }, label),
    html("input", {
      id: name,
      name,
      inputmode: "numeric",
      maxlength: mostCharacters(name),
      placeholder,
      ...PLAIN_TEXT,
      input,
    }),
  );
}

// The command's message begins with the option at fault. Here that is a field, which is marked, and
// named by its label.
function showFieldError(root, line, error = "") {
  const [option = "", name] = error.match(/^--(?:elem-)?(\w+): /) ?? [];
  let label;
  for (const field of root.querySelectorAll("input[name]")) {
    field.setAttribute("aria-invalid", field.name === name);
    if (field.name === name) label = `${field.labels[0].textContent}: `;
  }
  replace(line, error !== "" && [label, error.slice(option.length)]);
}

function showFields(root, state) {
  for (const field of root.querySelectorAll("[name]"))
    if (field.value !== state[field.name]) field.value = state[field.name];
}

const readFields = (root) =>
  Object.fromEntries(
    [...root.querySelectorAll("[name]")].map((field) => [field.name, field.value]),
  );
