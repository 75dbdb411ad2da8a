// The parts that the panes take input with.

const PLAIN_TEXT = {
  spellcheck: false,
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
};

const errorLine = (id) => html("p", { id, class: "warning", role: "status" });

// Says that the picture is not that of the input, when `setStale` finds it so.
const staleNote = () =>
  html("p", { class: "stale-note" }, "The faded picture is of the last input that was accepted.");

// Bad input leaves the last good picture, if there is one, but faded and out of use.
function setStale(root, stale) {
  root.classList.toggle("stale", stale && root.querySelector(".facts, .step h2") !== null);
  for (const part of root.querySelectorAll(".drawn")) part.inert = stale;
}

// A text area cannot number or mark its lines, so a listing lies exactly behind it.
// `changed(typed)` is told whether keys were pressed, as against a paste or a drop.
function makeEditor(id, label, help, changed) {
  const message = errorLine(`${id}-error`);
  const area = html("textarea", {
    id,
    rows: 1,
    maxlength: mostCharacters(id),
    ...PLAIN_TEXT,
    "aria-describedby": message.id,
    input: ({ inputType = "", data }) => {
      showError({});
      changed(!inputType.startsWith("insertFrom") && !(data?.length > 8));
    },
  });
  const listing = makeListing(area);

  function showError({ error, offset }) {
    const text = area.value,
      at = offset === undefined ? undefined : indexAtByte(text, offset);
    area.setAttribute("aria-invalid", Boolean(error));
    listing.showText(text, at);
    if (at === undefined) return replace(message, error);
    const lines = text.slice(0, at).split("\n");
    const goThere = () => {
      area.setSelectionRange(at, at);
      area.focus({ preventScroll: true });
      listing.scrollTo("mark");
    };
    const place = `Line ${lines.length}, column ${[...lines.at(-1)].length + 1}`;
    replace(message, button(`${id}-place`, place, goThere, { class: "place" }), `: ${error}`);
  }

  function revealError() {
    if (!message.hasChildNodes()) return;
    listing.scrollTo("mark");
    message.scrollIntoView({ block: "nearest" });
  }

  const parts = [
    html("label", { for: id, class: "caption" }, label),
    listing.box,
    message,
    staleNote(),
    html("details", { class: "help caption" }, html("summary", {}, "What can I write?"), help),
  ];
  return { area, listing, parts, showError, revealError };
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

// The command's message begins with the option at fault, and may name others. Here each is a field,
// which is named by its label. The one at fault is marked.
function showFieldError(root, line, error = "") {
  const fields = [...root.querySelectorAll("input[name]")];
  const labelOf = (name) => fields.find((field) => field.name === name)?.labels[0].textContent;
  const [option = "", name] = error.match(/^--(?:elem-)?(\w+): /) ?? [];
  for (const field of fields) field.setAttribute("aria-invalid", field.name === name);
  const message = error
    .slice(option.length)
    .replace(/"(?:[^"\\]|\\.)*"|--(?:elem-)?(\w+)/g, (whole, other) =>
      labelOf(other) ? `"${labelOf(other)}"` : whole,
    );
  replace(line, error !== "" && [labelOf(name) && `${labelOf(name)}: `, message]);
}

function showFields(root, state) {
  for (const field of root.querySelectorAll("[name]"))
    if (field.value !== state[field.name]) field.value = state[field.name];
}

const readFields = (root) =>
  Object.fromEntries(
    [...root.querySelectorAll("[name]")].map((field) => [field.name, field.value]),
  );
