// The slice view: after each statement, each backing array with the headers that point into it.

// Drawing more boxes than this at once would make typing slow. Earlier steps wait to be asked for.
const SLICE_BOXES = 12000;
const SLICE_TONES = 5;

const usersOf = (array, step) => step.variables.filter((v) => v.array === array.id);
const boxesOf = (step) =>
  step.arrays.reduce(
    (sum, array) => sum + array.elements.length * (3 + usersOf(array, step).length),
    0,
  );
const toneOfVariable = (variable, step) => `tone-${step.variables.indexOf(variable) % SLICE_TONES}`;

// One element's piece of a variable's bar.
function drawBar(variable, i, step) {
  const { name, offset, len, cap } = variable,
    at = i - offset;
  const kind = at < 0 || at >= cap ? "outside" : at < len ? "len" : "spare";
  return html("div", { class: `bar ${kind} ${toneOfVariable(variable, step)}` }, at === 0 && name);
}

function drawHeader(variable, step) {
  const { name, type, offset, len, cap } = variable;
  return html(
    "li",
    { class: toneOfVariable(variable, step) },
    html("b", {}, name),
    " ",
    type === "[]int" ? `ptr +${offset}, len ${len}, cap ${cap}` : type,
  );
}

// Each element is a column, with a piece of each bar below it, so a long array wraps as text does.
function drawArray(array, step) {
  const users = usersOf(array, step),
    written = new Set(array.written);
  const column = (value, i) =>
    html(
      "div",
      { class: "column" },
      html("div", { class: "index" }, i),
      html("div", { class: written.has(i) ? "element written" : "element" }, value),
      users.map((variable) => drawBar(variable, i, step)),
    );
  return html(
    "div",
    { class: "array" },
    html(
      "ul",
      { class: "headers" },
      html("li", { class: "soft" }, `array #${array.id}`),
      users.map((variable) => drawHeader(variable, step)),
    ),
    html("div", { class: "elements" }, array.elements.map(column)),
    array.truncated &&
      html(
        "p",
        { class: "warning" },
        `Cut at ${array.elements.length} of ${counted(array.len, "element")}.`,
      ),
  );
}

function describeVariable(v) {
  if (v.type === "int") return `${v.name} is ${v.value}`;
  return (
    `${v.name} is ${v.nil ? "a nil" : v.len ? "a" : "an empty"} ${v.type}` +
    ("B" in v ? `: len ${v.len}, B ${v.B}` : "")
  );
}

function drawStep(step, number, atOnce) {
  const arrays = html("div", { class: "arrays" });
  const draw = () =>
    replace(
      arrays,
      step.arrays.map((array) => drawArray(array, step)),
    );
  if (atOnce) draw();
  return html(
    "section",
    { class: "step" },
    html("h2", {}, html("span", { class: "soft" }, number), html("code", {}, step.statement)),
    step.notes.map((note) =>
      html("p", { class: / overwritten/.test(note) ? "note warning" : "note" }, note),
    ),
    atOnce
      ? arrays
      : html("details", { toggle: draw }, html("summary", {}, "Draw the arrays"), arrays),
    step.variables
      .filter((v) => !v.array)
      .map((v) => html("p", { class: "others" }, html("code", {}, describeVariable(v)))),
  );
}

function sliceView(root) {
  return ({ steps }) => {
    let first = steps.length - 1;
    for (
      let boxes = boxesOf(steps[first]);
      first > 0 && (boxes += boxesOf(steps[first - 1])) <= SLICE_BOXES;
    )
      first--;
    replace(
      root,
      html(
        "p",
        { class: "soft key" },
        "A solid bar is a slice's length, and a dashed one its spare capacity. Orange elements were just written.",
      ),
      steps.map((step, i) => drawStep(step, i + 1, i >= first)),
    );
  };
}
