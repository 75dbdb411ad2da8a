// The map's view: its controls, and which frame is on the screen.

const BOARD_LEGEND =
  "Each row of slots is a bucket, Go's `bmap`. A slot shows its `tophash` byte, its key and, under " +
  "the line, its value. Outlined buckets hang on the `overflow` link, and come and go four slots " +
  "at a time. The pictures come from snapshots of the real map.";

// `moved(step)` and `searched(text)` report what the user did. `tools` join the controls.
// The function returned takes a film, the name of a step ("" is the last), and a text to find.
function mapView(root, { moved, searched, tools }) {
  let data, frames, current, picture;

  const summary = html("div", { class: "summary drawn" });
  const notice = html("p", { id: "notice", class: "warning", role: "alert" });
  const focus = html("section", { id: "focus", class: "focus drawn" });
  const board = html("div", { id: "board", class: "board", click: searchForSlot });
  const results = html("ul", { id: "results" });
  const rises = html("div");
  const chart = html("div", { title: "The load at each step. Growth is shaded." });
  const search = html("input", {
    id: "find",
    type: "search",
    spellcheck: false,
    autocapitalize: "off",
    maxlength: SEARCH_CHARACTERS,
    input: () => {
      searchChanged();
      scrollToFound();
    },
  });
  const finder = html(
    "div",
    { class: "finder" },
    html("label", { class: "search" }, "Find a key", search),
    results,
  );
  const stepper = makeStepper({
    go(i) {
      show(i);
      moved(frames[i].name);
    },
    isSlow: (i) => isEvent(frames[i]),
    jumps: {
      event: {
        text: "Next event",
        title: "The next overflow bucket, growth or split",
        target: () => frames.findIndex((frame, i) => i > current && isEvent(frame)),
      },
    },
    picture: focus,
    tools,
    chart,
  });

  function showSearch() {
    const found = search.value ? searchKeys(picture, search.value) : [];
    const ids = new Map(found.map(({ entry }, i) => [`${entry.key.id}`, i]));
    for (const slot of board.querySelectorAll(".chain:not(.spent) [data-key]")) {
      slot.classList.toggle("found", ids.has(slot.dataset.key));
      slot.classList.toggle("best", ids.get(slot.dataset.key) === 0);
    }
    replace(results, search.value !== "" && drawSearchResults(found, picture));
  }

  function searchChanged() {
    showSearch();
    searched?.(search.value);
  }

  // The field and its results stay on the screen, over the board.
  function scrollToFound() {
    const slot = board.querySelector(".best");
    if (!slot) return;
    slot.style.scrollMarginTop = `calc(var(--stuck-height) + ${finder.offsetHeight + 8}px)`;
    slot.scrollIntoView({ block: "nearest" });
  }

  // A touch screen has no tooltips, so this is how it shows the whole of a key.
  function searchForSlot(event) {
    const slot = event.target.closest("[data-key]");
    if (!slot) return;
    search.value = literalOf(data.keys[slot.dataset.key]);
    searchChanged();
  }

  function show(i) {
    const frame = frames[(current = i)];
    picture = pictureOf(frame);
    replace(notice);
    replace(summary, drawSummary(data.type, factsOf(picture)));
    replace(focus, drawFocus(frame, codeOf(frame.state, data)));
    replace(board, drawHmap(picture), drawBoard(frame, picture, data.limit));
    drawThreads(focus, frame);
    showSearch();
    stepper.showPlace(i, frames.length - 1, `step ${frame.name} of ${frames.at(-1).name}`);
  }

  fill(root, {}, [
    summary,
    stepper.controls,
    notice,
    focus,
    html(
      "section",
      { class: "drawn" },
      finder,
      board,
      html(
        "p",
        { class: "caption legend" },
        withCode(BOARD_LEGEND),
        " Choose a slot to see its whole key. Same-size growth begins when the overflow buckets " +
          '"linked since growth" reach their limit.',
      ),
      rises,
    ),
    html("section", { id: "differences" }, drawDifferences()),
  ]);
  addEventListener("resize", () => frames && drawThreads(focus, frames[current]));

  return (film, step, text = search.value) => {
    if (film !== data) {
      frames = readFrames((data = film));
      replace(chart, drawTimeline(frames));
      replace(rises, drawRises(data.trace));
    }
    search.value = text;
    // Which writes evacuate depends on the hash, so under another release 54.3 may be only 54.
    const named = (name) => frames.findIndex((frame) => frame.name === name);
    const nearest = named(step) < 0 ? named(step.split(".")[0]) : named(step);
    show(nearest < 0 ? frames.length - 1 : nearest);
    if (step && named(step) < 0)
      replace(
        notice,
        `There is no step "${step.slice(0, 40)}": the steps run from 0 to ${frames.at(-1).name}. `,
        nearest < 0 ? "This is the last." : "This is the nearest.",
      );
  };
}
