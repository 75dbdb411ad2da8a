// The slice page: after each statement, each backing array with the headers that point into it.

function drawHeader(variable, row, shown) {
  const bar = (kind, from, to) =>
    Math.min(to, shown) > from &&
    html("div", {
      class: kind,
      style: `--row: ${row}; grid-column: ${from + 2} / ${Math.min(to, shown) + 2}`,
    });
  const { name, type, offset, len, cap } = variable;
  return [
    html("div", { class: "label", style: `--row: ${row}` }, name),
    bar("len", offset, offset + len),
    bar("spare", offset + len, offset + cap),
    html(
      "div",
      { class: "header", style: `--row: ${row}` },
      type === "[]int" ? `ptr +${offset}, len ${len}, cap ${cap}` : type,
    ),
  ];
}

function drawArray(array, variables) {
  const shown = array.elements.length;
  const cell = (kind, row, i, text) =>
    html("div", { class: kind, style: `--row: ${row}; grid-column: ${i + 2}` }, text);
  return html(
    "div",
    { class: "array", style: `grid-template-columns: repeat(${shown + 2}, max-content)` },
    html("div", { class: "label soft", style: "--row: 2" }, `#${array.id}`),
    array.elements.map((value, i) => [
      cell("index", 1, i, i),
      cell(array.written.includes(i) ? "element written" : "element", 2, i, value),
    ]),
    array.truncated &&
      html(
        "div",
        { class: "header warning", style: "--row: 2" },
        `cut at ${shown} of ${counted(array.len, "element")}`,
      ),
    variables.filter((v) => v.array === array.id).map((v, i) => drawHeader(v, i + 3, shown)),
  );
}

function describe(v) {
  if (v.type === "int") return `${v.name} is ${v.value}`;
  return (
    `${v.name} is ${v.nil ? "a nil" : v.len ? "a" : "an empty"} ${v.type}` +
    ("B" in v ? `: len ${v.len}, B ${v.B}` : "")
  );
}

showHeader(counted(data.steps.length, "statement"), {});
fill(main, {}, [
  html(
    "p",
    { class: "soft" },
    "A solid bar is a slice's length, and a dashed one its spare capacity. " +
      "Orange elements were just written.",
  ),
  data.steps.map((step, i) =>
    html(
      "section",
      {},
      html("h2", {}, html("span", { class: "soft" }, i + 1), html("code", {}, step.statement)),
      step.notes.map((note) =>
        html("p", { class: / overwritten/.test(note) ? "note warning" : "note" }, note),
      ),
      html(
        "div",
        { class: "arrays" },
        step.arrays.map((array) => drawArray(array, step.variables)),
      ),
      step.variables
        .filter((v) => !v.array)
        .map((v) => html("p", { class: "others" }, html("code", {}, describe(v)))),
    ),
  ),
]);
