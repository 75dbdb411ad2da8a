// Draws a program's map: its entries, and, when it is opened, its buckets as the map's view does.

const MOST_FRAME_BUTTONS = 20;

function drawEntries({ entries, truncated, len }) {
  const drawEntry = ({ key, value, written }) =>
    html(
      "li",
      { class: sentences("element", written && "written") },
      textOf(key),
      ": ",
      textOf(value),
    );
  return html(
    "ul",
    { class: "entries" },
    entries.map(drawEntry),
    truncated && html("li", { class: "soft" }, `\u2026 ${grouped(len - entries.length)} more`),
  );
}

function frameTitle({ kind, state, move }) {
  if (kind === "move") return `${move.y ? "split" : "pack"} ${move.index}`;
  return kind === "cause" && state.began ? "grow" : sentences(state.op, state.key?.label);
}

// `frames` are those that this step of the program made; with none, the map is as `frame` left it.
function drawBuckets({ film, frames, frame, choose }) {
  const drawChoice = (choice) =>
    button(`run-frame-${choice.name}`, frameTitle(choice), () => choose(choice), {
      "aria-pressed": choice === frame,
    });
  const shown = frames.length ? frame : { ...frame, state: { ...frame.state, key: undefined } };
  const picture = pictureOf(frame);
  return [
    drawHmap(picture),
    frames.length > 1 &&
      html(
        "div",
        { class: "buttons frames" },
        html("span", { class: "caption" }, "Within this step"),
        frames.slice(-MOST_FRAME_BUTTONS).map(drawChoice),
      ),
    frames.length > 0
      ? html("div", { class: "focus" }, drawFocus(frame, undefined, "run-"))
      : drawLoop(frame.state),
    html("div", { class: "board" }, drawBoard(shown, picture, film.limit)),
    html("p", { class: "caption legend" }, withCode(BOARD_LEGEND)),
  ];
}

// `buckets` is what to draw in place of the entries, if the map is open. `tools` are its buttons.
function drawMap(map, reached, tools, buckets) {
  const names = reached.filter((value) => value.map === map.id).slice(0, MOST_BARS);
  return html(
    "div",
    { class: "map" },
    html(
      "div",
      { class: "map-title" },
      html(
        "ul",
        { class: "headers" },
        html("li", { class: "soft" }, `#${map.id} ${map.type}`),
        names.map(({ tone, path }) => html("li", { class: tone }, html("b", {}, path))),
        html("li", {}, `len ${map.len}, B ${map.B}`),
      ),
      html("div", { class: "buttons" }, tools),
    ),
    drawRises(map.rises),
    buckets || drawEntries(map),
  );
}
