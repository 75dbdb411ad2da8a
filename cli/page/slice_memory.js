// Draws one step of a program's trace: its variables, and each array with the headers that point
// into it.
//
//   header   a slice, a string or an array that lies in a variable, or at any depth within one
//   run      the elements of an array that the trace has, from some index on

const TONES = 5;
const BAR_CHARACTERS = 14;
const MOST_BARS = 12;
// Drawing more boxes than this would make typing slow. Further arrays wait to be asked for.
const MOST_BOXES = 8000;

const textOf = (cell) => `${cell?.text ?? cell}`;
const runsOf = (array) => [{ start: 0, elements: array.elements }, ...(array.windows ?? [])];

// Two calls may each have a variable of one name, so that of an outer call says whose it is.
function nameOf(variable, { variables, stack }) {
  const { name, frame } = variable;
  const hidden = variables.some((other) => other.name === name && other.frame > frame);
  return hidden && frame >= 0 ? `${stack[frame].name}'s ${name}` : name;
}

// The headers and maps that the variables reach, nearest first, each with the `path` to it.
function reachedFrom(step) {
  const arrays = new Map(step.arrays.map((array) => [array.id, array]));
  const maps = new Map(step.maps.map((map) => [map.id, map]));
  const reached = step.variables.map((variable, i) => ({
    ...variable,
    path: nameOf(variable, step),
    tone: `tone-${i % TONES}`,
    direct: true,
  }));
  const firstVisit = (all, id) => {
    const found = all.get(id);
    all.delete(id);
    return found;
  };
  for (const { path, tone, fields, elements, array, target, map, offset = 0 } of reached) {
    const add = (cell, suffix) =>
      cell?.kind && reached.push({ ...cell, path: path + suffix, tone });
    fields?.forEach((field) => add(field, `.${field.name}`));
    elements?.forEach((cell, i) => add(cell, `[${i}]`));
    const storage = firstVisit(arrays, array ?? target);
    storage?.elements.forEach(
      (cell, i) => i >= offset && add(cell, storage.single ? "" : `[${i - offset}]`),
    );
    firstVisit(maps, map)?.entries.forEach(({ key, value }) => add(value, `[${textOf(key)}]`));
  }
  return reached;
}

// Variables

function describeHeader({ kind, nil, array, offset, len, cap, map, to }) {
  const ptr = array ? `ptr #${array}${offset ? ` + ${offset}` : ""}` : nil && "ptr nil";
  const parts = {
    slice: [ptr, `len ${len}`, `cap ${cap}`],
    string: [ptr, `len ${len}`],
    array: [array && `array #${array}`],
    map: [nil ? "nil" : `hmap #${map}`, `len ${len}`],
    pointer: [!nil && `points at ${to}`],
  }[kind];
  return parts?.filter(Boolean).join(", ");
}

function drawVariable(variable, step) {
  const { name, type, text, nil, changed } = variable;
  return html(
    "li",
    { class: sentences(`tone-${step.variables.indexOf(variable) % TONES}`, changed && "changed") },
    html("b", {}, name),
    html("span", { class: "soft" }, type),
    html("span", { class: "text" }, nil ? "nil" : text),
    html("span", { class: "header soft" }, describeHeader(variable)),
  );
}

function drawVariables(step) {
  const { stack, depth, variables } = step;
  const drawFrame = (frame, title) => {
    const own = variables.filter((variable) => variable.frame === frame);
    return (
      (own.length > 0 || frame > 0) &&
      html(
        "div",
        { class: "frame" },
        title && html("h3", {}, title),
        html(
          "ul",
          { class: "variables" },
          own.map((variable) => drawVariable(variable, step)),
        ),
      )
    );
  };
  const titled = stack.length > 1 || variables.some(({ frame }) => frame < 0);
  return [
    drawFrame(-1, "package"),
    stack.map(({ name, line }, frame) => [
      frame === 1 &&
        depth > stack.length &&
        html("p", { class: "soft" }, `\u2026 ${counted(depth - stack.length, "more call")} \u2026`),
      drawFrame(frame, titled && `${name}, at line ${line}`),
    ]),
    step.variables_truncated && html("p", { class: "warning" }, "There are more variables."),
  ];
}

// Arrays

// One element's piece of a header's bar. The bar is named where it begins, and after a gap.
function drawBar({ offset, len, cap = len, tone, label }, i, afterGap) {
  const at = i - offset;
  const kind = at < 0 || at >= cap ? "outside" : at < len ? "len" : "spare";
  const named = at === 0 || (afterGap && kind !== "outside");
  return html("div", { class: `bar ${kind} ${tone}` }, named && label);
}

function drawElement(array, cell, i) {
  const character = array.bytes && cell >= 0x20 && cell < 0x7f && String.fromCharCode(cell);
  return html(
    "div",
    { class: sentences("element", array.written.includes(i) && "written") },
    array.bytes ? [hex(cell), html("small", {}, character || "\u00a0")] : textOf(cell),
  );
}

function drawArrayTitle(array, headers, pointers) {
  const { id, len, elem_type, bytes, single } = array;
  const describe = ({ kind, type, offset, len, cap }) =>
    kind === "array" ? type : `ptr +${offset}, len ${len}${kind === "slice" ? `, cap ${cap}` : ""}`;
  const item = ({ tone, path }, words) =>
    html("li", { class: tone }, html("b", {}, path), " ", words);
  const what = bytes ? "read-only bytes" : single ? elem_type : `[${len}]${elem_type}`;
  return html(
    "ul",
    { class: "headers" },
    html("li", { class: "soft" }, `#${id} ${what}`),
    headers.slice(0, MOST_BARS).map((header) => item(header, describe(header))),
    headers.length > MOST_BARS && html("li", {}, `and ${headers.length - MOST_BARS} more`),
    pointers
      .slice(0, MOST_BARS)
      .map((pointer) => item(pointer, single ? "points here" : `points at [${pointer.offset}]`)),
  );
}

// Each element is a column, with a piece of each bar below it, so a long array wraps as text does.
function drawElements(array, headers) {
  const labels = labelsOf(
    headers.map(({ path }) => path),
    BAR_CHARACTERS,
  );
  const bars = headers.map((header, i) => ({ ...header, label: labels[i] }));
  const runs = runsOf(array);
  const drawRun = ({ start, elements }, n) => [
    elements.map((cell, at) =>
      html(
        "div",
        { class: "column" },
        !array.single && html("div", { class: "index" }, start + at),
        drawElement(array, array.texts?.[start + at] ?? cell, start + at),
        bars.map((bar) => drawBar(bar, start + at, n > 0 && at === 0)),
      ),
    ),
    drawGap((runs[n + 1]?.start ?? array.len) - start - elements.length),
  ];
  return html("div", { class: "elements" }, runs.map(drawRun));
}

const drawGap = (count) =>
  count > 0 && html("div", { class: "gap soft" }, `\u2026 ${grouped(count)} more \u2026`);

// A string's bytes are drawn only if a variable holds it, or a slice of words would fill the page.
function drawArrays(step, reached) {
  let boxes = 0;
  const drawArray = (array) => {
    const headers = reached.filter((value) => value.array === array.id),
      pointers = reached.filter((value) => value.target === array.id);
    if (array.bytes && !headers.some(({ direct }) => direct)) return false;
    const bars = headers.slice(0, MOST_BARS),
      draw = () => drawElements(array, bars);
    boxes += runsOf(array).flatMap((run) => run.elements).length * (3 + bars.length);
    return html(
      "div",
      { class: "array" },
      drawArrayTitle(array, headers, pointers),
      boxes <= MOST_BOXES || array.written.length ? draw() : onRequest("Draw the elements", draw),
    );
  };
  return [
    html("div", { class: "arrays" }, step.arrays.map(drawArray)),
    step.arrays_truncated && html("p", { class: "warning" }, "There are more arrays."),
  ];
}

function onRequest(title, draw) {
  const content = html("div"),
    toggle = () => replace(content, draw());
  return html("details", { toggle }, html("summary", {}, title), content);
}
