// The map's view: its controls, and which frame is on the screen.

const PLAY_MILLISECONDS = { plain: 220, event: 900 };

// `moved(step)` and `searched(text)` report what the user did. `tools` join the controls.
// The function returned takes a film, the name of a step ("" is the last), and a text to find.
function mapView(root, { moved, searched, tools }) {
  let data, frames, current, picture, timer;

  const summary = html("div", { class: "summary" });
  const notice = html("p", { id: "notice", class: "warning", role: "alert" });
  const focus = html("section", { id: "focus", "aria-live": "polite" });
  const board = html("div", { id: "board", click: searchForSlot });
  const results = html("ul", { id: "results" });
  const differences = html("section", { id: "differences" });
  const chart = html("div"),
    cursor = html("div", { id: "cursor" });
  const position = html("span", { id: "position", class: "soft" });
  const slider = html("input", {
    type: "range",
    min: 0,
    "aria-label": "Step",
    input: () => go(Number(slider.value)),
  });
  const search = html("input", {
    id: "find",
    type: "search",
    spellcheck: false,
    autocapitalize: "off",
    maxlength: SEARCH_CHARACTERS,
    input: searchChanged,
  });
  const buttons = {
    play: button("play", "Play", togglePlay, { class: "primary" }),
    first: button("first", "Start", () => go(0)),
    back: button("back", "Back", () => go(current - 1), { title: "Left arrow" }),
    next: button("next", "Next", () => go(current + 1), { title: "Right arrow" }),
    event: button("event", "Next event", () => go(nextEvent()), {
      title: "The next overflow bucket, growth or split",
    }),
    last: button("last", "End", () => go(frames.length - 1)),
  };
  const controls = html(
    "section",
    { id: "controls" },
    tools,
    html(
      "div",
      { class: "stepper" },
      html("div", { class: "buttons" }, Object.values(buttons)),
      html(
        "div",
        { id: "timeline", title: "The load at each step. Growth is shaded." },
        chart,
        cursor,
        slider,
      ),
      position,
    ),
  );

  const nextEvent = () => frames.findIndex((frame, i) => i > current && isEvent(frame));

  function showSearch() {
    const found = search.value ? searchKeys(picture, search.value) : [];
    const ids = new Set(found.map(({ entry }) => `${entry.key.id}`));
    for (const slot of board.querySelectorAll("[data-key]"))
      slot.classList.toggle("found", ids.has(slot.dataset.key));
    replace(results, search.value !== "" && drawSearchResults(found, picture));
  }

  function searchChanged() {
    showSearch();
    searched?.(search.value);
  }

  // A touch screen has no tooltips, so this is how it shows the whole of a key.
  function searchForSlot(event) {
    const slot = event.target.closest("[data-key]");
    if (!slot) return;
    search.value = data.keys[slot.dataset.key];
    searchChanged();
    results.scrollIntoView({ block: "nearest" });
  }

  function showThreads() {
    const { move } = frames[current];
    if (move) drawThreads(focus.querySelector(".stage"), move);
  }

  function show(i) {
    const frame = frames[(current = i)],
      last = frames.length - 1;
    picture = pictureOf(frame);
    replace(notice);
    replace(summary, drawSummary(`map[${data.key_type}]int`, factsOf(picture)));
    replace(focus, drawFocus(frame, data));
    replace(board, drawBoard(frame, picture, data.limit));
    showThreads();
    showSearch();
    position.textContent = `step ${frame.name} of ${frames[last].name}`;
    slider.value = i;
    slider.setAttribute("aria-valuetext", position.textContent);
    cursor.style.left = `${(100 * i) / Math.max(1, last)}%`;
    for (const name of ["first", "back"]) setUsable(buttons[name], i > 0);
    for (const name of ["next", "last"]) setUsable(buttons[name], i < last);
    setUsable(buttons.event, nextEvent() >= 0);
    setUsable(buttons.play, last > 0);
  }

  function setPlaying(playing) {
    clearTimeout(timer);
    timer = undefined;
    buttons.play.textContent = playing ? "Pause" : "Play";
    focus.setAttribute("aria-live", playing ? "off" : "polite");
  }

  // There is nothing before the first frame or after the last.
  function go(i) {
    setPlaying(false);
    if (!frames[i]) return;
    show(i);
    moved(frames[i].name);
  }

  function playFrom(i) {
    if (root.hidden) return setPlaying(false);
    go(i);
    if (i === frames.length - 1) return;
    setPlaying(true);
    timer = setTimeout(playFrom, PLAY_MILLISECONDS[isEvent(frames[i]) ? "event" : "plain"], i + 1);
  }

  function togglePlay() {
    if (timer) setPlaying(false);
    else playFrom((current + 1) % frames.length);
  }

  // Fields, the slider and boxes that scroll have their own use for the arrows.
  function stepByKey(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!by || modified || root.hidden || event.target.closest("input, select, textarea, .scrolls"))
      return;
    event.preventDefault();
    go(current + by);
  }

  fill(root, {}, [
    summary,
    stick(controls),
    notice,
    focus,
    html(
      "section",
      {},
      html("label", { class: "search" }, "Find a key", search),
      results,
      board,
      html(
        "p",
        { class: "caption legend" },
        "Each slot shows its tophash byte above its key; choose one to see the whole key. " +
          "Outlined buckets are overflow buckets, which come and go four slots at a time. " +
          'Same-size growth begins when the count of those "linked since growth" reaches its ' +
          "limit. The pictures come from snapshots of the real map.",
      ),
    ),
    differences,
  ]);
  addEventListener("keydown", stepByKey);
  addEventListener("resize", showThreads);

  return (film, step, text = search.value) => {
    setPlaying(false);
    if (film !== data) {
      frames = readFrames((data = film));
      slider.max = frames.length - 1;
      root.classList.toggle("text-keys", data.key_type === "string");
      replace(chart, drawTimeline(frames));
      replace(differences, drawDifferences(data.trace));
    }
    search.value = text;
    const named = frames.findIndex((frame) => frame.name === step);
    show(named < 0 ? frames.length - 1 : named);
    if (step && named < 0)
      replace(
        notice,
        `There is no step "${step.slice(0, 40)}": the steps run from 0 to ${frames.at(-1).name}. This is the last.`,
      );
  };
}
