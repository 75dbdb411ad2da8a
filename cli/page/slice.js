// The view of a program: its text and its output, beside its memory at one step of the run.
//
// The document is a *trace*. It has a window of a long run's steps, and always the last.
// A *place* is a step's number, then perhaps a frame of the open map: "212" or "212/106.3".

const NEARBY_STEPS = 4;

const ARRAYS_LEGEND =
  "A solid bar is a length, and a dashed one spare capacity. What is orange was just written.";
const FIRST_APPEND =
  "Go 1.25 and later may give a larger capacity at a first append: the compiler can start the " +
  "slice in a 32-byte buffer on the stack. These are the capacities of the heap.";

const describeKind = ({ kind, turn }) =>
  ({ turn: `turn ${turn}`, done: "the loop ends", call: "call", return: "return" })[kind];

const drawStepTitle = (step) => [
  html("span", { class: "soft" }, `line ${step.line}`),
  html("code", {}, abridged(step.statement)),
  describeKind(step) && html("span", { class: "kind" }, describeKind(step)),
];

// `error` is what ended the run at this step, if anything did.
function drawNotes({ kind, notes, first_append }, error) {
  const fault = error && !notes.some((note) => note.includes(error.message)) ? [error.message] : [];
  const warns = (note) => kind === "panic" || / overwritten/.test(note);
  return [
    [...notes, ...fault].map((note) =>
      html("p", { class: sentences("note", warns(note) && "warning") }, note),
    ),
    first_append && html("p", { class: "note soft" }, FIRST_APPEND),
  ];
}

//   moved(place), opened(map)   report what the user did
//   editor                      its `listing` and `parts` stand in for the program's plain text
//   load(trace, from)           gives the same run's trace from another step
// The function returned takes a trace, a place ("" is the end), and the index of the open map.
function sliceView(root, { moved, opened, editor, load }) {
  let trace, step, frame, openMap, framesByMap;

  const listing = editor?.listing ?? makeListing();
  const printed = html("pre", { id: "output", tabindex: 0 });
  const output = html("section", { class: "output drawn" }, html("h3", {}, "Output"), printed);
  const notice = html("p", { class: "warning", role: "alert" });
  const picture = html("section", { class: "step" });
  const nearby = html("ol", { class: "nearby" });

  // Without `load`, a long run jumps from the end of its window to its last step.
  const lastPlace = () => (load ? trace.total_steps : trace.steps.length) - 1;
  const placeOfStep = (one) => (load ? one.number - 1 : trace.steps.indexOf(one));
  const numberAt = (i) => (load ? i + 1 : trace.steps[i].number);
  const stepNumbered = (number) => trace.steps.find((other) => other.number === number);
  const nextPlace = (wanted) => {
    const next = trace.steps.find(
      (other) => other.number > step.number && (wanted(other) || !stepNumbered(other.number + 1)),
    );
    return next ? placeOfStep(next) : -1;
  };

  const stepper = makeStepper({
    prefix: "run-",
    go: (i) => go(numberAt(i)),
    isSlow: () => step.notes.length > 0 || trace.total_steps < 40,
    jumps: {
      over: {
        text: "Over",
        title: "The next step that is not within a call",
        target: () => nextPlace(({ depth }) => depth <= step.depth),
      },
      turn: {
        text: "Turn",
        title: "The next turn of a loop, or its end",
        target: () =>
          trace.steps.some(({ kind }) => kind === "turn")
            ? nextPlace(({ kind }) => kind === "turn" || kind === "done")
            : -1,
      },
    },
    picture,
  });

  function go(number, frameName) {
    show(number, frameName);
    listing.scrollTo(".current");
    const isEnd = number === trace.total_steps && !frameName;
    moved(isEnd ? "" : [number, frameName].filter(Boolean).join("/"));
  }

  // Maps

  const filmStepOf = (id, { maps } = {}) => maps?.find((map) => map.id === id)?.film_step;

  function framesOfMap(id) {
    if (!framesByMap.has(id)) framesByMap.set(id, readFrames(trace.films[id]));
    return framesByMap.get(id);
  }

  // The frames that one step of the program added to a map's film.
  function framesMade(id, one) {
    const to = filmStepOf(id, one);
    const earlier = trace.steps.findLast(
      (other) => other.number < one.number && filmStepOf(id, other) >= 0,
    );
    const from = filmStepOf(id, earlier) ?? 0;
    return framesOfMap(id).filter(
      ({ state }) => state.number > from && state.number <= to && state.op !== "skip",
    );
  }

  // Says whether the trace has a growth or a split of the map after that frame.
  function goToSplitAfter(id, index) {
    const isSplit = ({ kind, state }) => kind !== "state" || (state.began && !state.moves.length);
    const next =
      trace.films[id] &&
      framesOfMap(id)
        .slice(index + 1)
        .find(isSplit);
    const maker = next && trace.steps.find((one) => filmStepOf(id, one) >= next.state.number);
    if (maker) go(maker.number, next.name);
    return Boolean(maker);
  }

  // Tries the next window too, and goes round from the end to the start. Ids hold in one trace only.
  function goToSplit(id) {
    if (goToSplitAfter(id, frame.index)) return;
    const from = trace.next > step.number ? trace.next : 1;
    if (load && trace.steps[0].number !== from) setTrace(load(trace, from));
    const map = trace.steps.find(({ maps }) => maps[openMap])?.maps[openMap];
    if (!goToSplitAfter(map?.id, -1)) go(trace.steps[0].number);
  }

  function drawOpenMap(map, reached, toggle, frameName) {
    const all = framesOfMap(map.id),
      frames = framesMade(map.id, step);
    frame =
      frames.find(({ name }) => name === frameName) ??
      all.find(({ name }) => name === `${map.film_step}`);
    const grows = map.rises.length > 0 || all.some(({ state }) => state.began);
    const tools = [grows && button("run-split", "Next split", () => goToSplit(map.id)), toggle];
    const choose = ({ name }) => go(step.number, name);
    return drawMap(
      map,
      reached,
      tools,
      drawBuckets({ film: trace.films[map.id], frames, frame, choose }),
    );
  }

  function drawMaps(reached, frameName) {
    frame = undefined;
    return step.maps.map((map, i) => {
      const isOpen = i === openMap;
      const flip = () => {
        openMap = isOpen ? -1 : i;
        show(step.number);
        opened?.(openMap);
      };
      if (!(map.film_step >= 0 && trace.films[map.id])) return drawMap(map, reached);
      const toggle = button(`run-buckets-${i}`, "Buckets", flip, { "aria-pressed": isOpen });
      return isOpen ? drawOpenMap(map, reached, toggle, frameName) : drawMap(map, reached, toggle);
    });
  }

  // Steps

  // What this step printed, if the step before is at hand to tell.
  function justPrinted() {
    const before = stepNumbered(step.number - 1)?.output ?? (step.number > 1 ? step.output : 0);
    return trace.output.slice(before, step.output);
  }

  function showOutput() {
    const before = step.output - justPrinted().length;
    const isCut = trace.output_truncated && step.output >= trace.output.length;
    output.hidden = !trace.output;
    replace(
      printed,
      trace.output.slice(0, before),
      html("mark", {}, justPrinted()),
      isCut && html("span", { class: "warning" }, "\nThe rest of the output is left out."),
    );
    printed.scrollTop = printed.scrollHeight;
  }

  function drawNearby(one) {
    const attributes = { "aria-current": one === step };
    const content = [drawStepTitle(one), html("small", {}, one.notes.join("; "))];
    const link = button(`run-step-${one.number}`, content, () => go(one.number), attributes);
    return html("li", { value: one.number }, link);
  }

  // A window that is loaded for a step backwards begins a little before it.
  function show(number, frameName) {
    if (!stepNumbered(number)) setTrace(load(trace, Math.max(1, number - 50)));
    if (!stepNumbered(number)) setTrace(load(trace, number));
    step = stepNumbered(number);
    const reached = reachedFrom(step),
      focused = root.contains(document.activeElement) && document.activeElement.id;
    replace(notice);
    replace(
      picture,
      html("h2", {}, drawStepTitle(step)),
      drawNotes(step, number === trace.total_steps && trace.error),
      justPrinted() !== "" &&
        html("p", { class: "printed" }, "prints ", html("code", {}, abridged(justPrinted()))),
      drawVariables(step),
      drawArrays(step, reached),
      step.arrays.length > 0 && html("p", { class: "caption legend" }, ARRAYS_LEGEND),
      drawMaps(reached, frameName),
    );
    showThreads();
    const around = trace.steps.filter((one) => Math.abs(one.number - number) <= NEARBY_STEPS);
    replace(nearby, around.map(drawNearby));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    showOutput();
    listing.showCurrentLine(step.line);
    const words = `step ${grouped(number)} of ${grouped(trace.total_steps)}`;
    stepper.showPlace(placeOfStep(step), lastPlace(), words);
  }

  const showThreads = () => frame && drawThreads(picture, frame);

  function setTrace(next) {
    [trace, framesByMap] = [next, new Map()];
  }

  const steps = html(
    "div",
    { class: "run drawn" },
    stepper.controls,
    notice,
    picture,
    html("section", {}, html("h3", {}, "Steps"), nearby),
  );
  const source = html("section", { class: "source" }, editor?.parts ?? listing.box);
  steps.hidden = output.hidden = true;
  root.append(html("div", { class: "program" }, html("div", {}, source, output), steps));
  addEventListener("resize", showThreads);

  return (next, place, map = openMap ?? 0) => {
    setTrace(next);
    openMap = map;
    if (!editor) {
      const { source: text, error } = trace;
      listing.showText(text, error && indexAtByte(text, error.offset));
      replace(source, listing.box, html("p", { class: "warning" }, error?.message));
    }
    steps.hidden = output.hidden = !trace.total_steps;
    if (steps.hidden) return;
    const [number, frameName] = place.split("/");
    const exists = load
      ? /^[1-9]\d*$/.test(number) && number <= trace.total_steps
      : stepNumbered(Number(number));
    show(exists ? Number(number) : trace.total_steps, frameName);
    if (place && !exists)
      replace(notice, `There is no step "${place.slice(0, 40)}" here. This is the last.`);
  };
}
