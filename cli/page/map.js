// The map's page. A *state* is a snapshot of the real map after one operation. A *frame* is what is
// on the screen: a state, or one of the chains that its operation evacuated on the way there.
// A *chain* is a list of buckets, and a bucket is eight entries or nulls. An entry's value is its
// identity, which lets it be followed from one snapshot to the next.

const PLAY_MILLISECONDS = { plain: 220, event: 900 };

const readChain = (buckets) =>
  buckets.map((bucket) =>
    bucket.literals.map((label, slot) =>
      label === null ? null : { label, tag: bucket.tophash[slot], id: bucket.values[slot], slot },
    ),
  );
const entriesOf = (chain) => chain.flat().filter(Boolean);
const holds = (chain, entry) => entriesOf(chain).some((other) => other.id === entry.id);
const indexOf = (name) => Number(name.replace("old ", ""));
const chainAt = (state, i) => state.chains.get(`${i}`) ?? state.chains.get(`old ${i}`);

// The entry that the operation's key names in `state`, unless `other` has it too.
function locate(state, label, other) {
  for (const [name, chain] of state.chains)
    for (const entry of entriesOf(chain))
      if (
        entry.label === label &&
        !(other && [...other.chains.values()].some((c) => holds(c, entry)))
      )
        return { name, entry, depth: chain.findIndex((bucket) => bucket.includes(entry)) };
}

// The chains of `before` that are in another table, or were repacked, in `after`.
function findMoves(before, after) {
  if (after.op === "skip" || before.truncated || after.truncated) return [];
  const moves = [];
  for (const [name, old] of before.chains) {
    const index = indexOf(name),
      wasOld = name.startsWith("old");
    const size = wasOld ? before.old_chains : 2 ** before.B,
      splits = 2 ** after.B > size;
    if ((after.chains.has(`old ${index}`) && after.old_chains === size) || (!wasOld && !splits))
      continue;
    // The write's own key goes in after the move.
    const [x, y] = (splits ? [index, index + size] : [index]).map((i) =>
      chainAt(after, i)
        .map((bucket) => bucket.map((entry) => (entry && holds(old, entry) ? entry : null)))
        .filter((bucket, depth) => !depth || bucket.some(Boolean)),
    );
    moves.push({ index, size, old, x, y });
  }
  return moves.sort((a, b) => a.index - b.index);
}

function readStates() {
  let before;
  return data.steps.map((step, number) => {
    const state = { ...step, number, before, chains: new Map(before?.chains) };
    for (const [name, buckets] of Object.entries(step.changed)) {
      if (buckets) state.chains.set(name, readChain(buckets));
      else state.chains.delete(name);
    }
    state.moves = before ? findMoves(before, state) : [];
    state.change = before ? state.count - before.count : 0;
    if (state.op === "put") state.target = locate(state, state.key, state.change ? before : null);
    if (state.op === "delete" && state.change) state.target = locate(before, state.key, state);
    state.overflowed =
      state.change > 0 &&
      state.target?.depth > 0 &&
      state.chains.get(state.target.name)[state.target.depth].filter(Boolean).length === 1;
    state.began =
      before &&
      state.op !== "skip" &&
      (state.B > before.B || (state.growth === "same-size" && before.growth !== "same-size"));
    return (before = state);
  });
}

const states = readStates();
const frames = states.flatMap((state) => [
  ...state.moves.map((move, part) => ({ state, move, part })),
  { state },
]);
const isEvent = ({ state, move }) => Boolean(move || state.overflowed || state.began);

// Drawing chains

function drawChain(name, chain, toneOf = () => "", kind = "") {
  const drawSlot = (entry) =>
    !entry
      ? html("div", { class: "slot free" })
      : html(
          "div",
          {
            class: `slot ${toneOf(entry)}`,
            "data-id": entry.id,
            title: `${entry.label}: ${entry.id}`,
          },
          html("i", {}, hex(entry.tag)),
          html("span", {}, entry.label.replace(/^"|"$/g, "")),
        );
  return html(
    "div",
    { class: `chain ${kind}` },
    html("div", { class: "name" }, name),
    html(
      "div",
      { class: "buckets" },
      typeof chain === "string"
        ? html("div", { class: "absent" }, chain)
        : chain.map((bucket) => html("div", { class: "bucket" }, bucket.map(drawSlot))),
    ),
  );
}

const toneOfMove = (move) => (entry) =>
  holds(move.x, entry) ? "x" : move.y && holds(move.y, entry) ? "y" : "deleted";
const toneOfWrite = (state) => (entry) =>
  entry.id !== state.target?.entry.id ? "" : state.op === "put" ? "written" : "deleted";

function drawGrowthRow({ state, move, part }, i, size, splits) {
  const shown = move ? state.before : state,
    tone = move ? undefined : toneOfWrite(state);
  const done = move && state.moves.slice(0, part + 1).find((m) => m.index === i);
  const old = shown.chains.get(`old ${i}`) ?? (move && state.moves.find((m) => m.index === i)?.old);
  if (!old && !shown.chains.has(`${i}`)) return null;
  const half = (side, index) =>
    done
      ? drawChain(index, done[side], () => side)
      : drawChain(
          index,
          old ? "not in use yet" : (shown.chains.get(`${index}`) ?? "past the limit"),
          tone,
        );
  return html(
    "div",
    { class: `columns row ${done && done === move ? "active" : ""}` },
    done
      ? drawChain(i, done.old, toneOfMove(done), done === move ? "" : "spent")
      : drawChain(i, old ?? "evacuated", tone),
    half("x", i),
    splits && half("y", i + size),
  );
}

function drawGrowth(frame) {
  const size = frame.move?.size ?? frame.state.old_chains,
    splits = 2 ** frame.state.B > size;
  const heading = (tone, title, note) =>
    html("h2", { class: tone }, title, html("span", { class: "soft" }, note));
  return [
    html(
      "div",
      { class: "columns row" },
      heading("", "Old table", counted(size, "chain")),
      splits
        ? [
            heading("x", "X", "new table, same index"),
            heading("y", "Y", `new table, index + ${size}`),
          ]
        : heading("x", "Packed", "the same memory"),
    ),
    range(Math.min(size, data.limit)).map((i) => drawGrowthRow(frame, i, size, splits)),
  ];
}

function drawBoard(frame) {
  const { state } = frame;
  const chains = [...state.chains].sort(([a], [b]) => indexOf(a) - indexOf(b));
  return [
    state.truncated &&
      html("p", { class: "warning" }, `Cut at ${data.limit} buckets; the map has more.`),
    frame.move || state.growth !== "none"
      ? drawGrowth(frame)
      : html(
          "div",
          { class: "columns" },
          chains.map(([name, chain]) => drawChain(name, chain, toneOfWrite(state))),
        ),
    html(
      "p",
      { id: "legend", class: "caption" },
      "Each slot shows its tophash byte above its key. " +
        "Outlined buckets are overflow buckets. Every picture is a snapshot of the real map.",
    ),
  ];
}

// The close-up

function describeMove({ move }) {
  if (!move.y)
    return [
      `Old chain ${move.index} is packed in place`,
      "Overflow entries move into the free slots.",
    ];
  return [
    `Old chain ${move.index} splits into X and Y`,
    `Bit ${Math.log2(move.size)} of each hash picks the half. First-bucket entries keep their slots` +
      (move.old.length > 1 ? ", and overflow entries (dashed) fill the holes." : "."),
  ];
}

function describeWrite(state) {
  const { target, before } = state;
  const place =
    target && `${target.name.startsWith("old") ? "old " : ""}chain ${indexOf(target.name)}`;
  if (state.op === "make")
    return [
      "An empty map",
      state.chains.size
        ? `The hint gives B = ${state.B}.`
        : "Its first bucket comes with the first write.",
    ];
  if (state.op === "skip")
    return [
      `The final state, ${counted(state.skipped, "operation")} later`,
      `The steps are cut at ${counted(state.number - 1, "operation")}.`,
    ];
  if (state.began && state.B > before.B)
    return [
      `B rises to ${state.B}`,
      `${state.count} entries are too many for ${counted(2 ** before.B, "chain")}. ` +
        (state.growth === "none"
          ? "A lone bucket splits at once."
          : "The table doubles, but nothing moves yet: later writes evacuate the old chains in order."),
    ];
  if (state.began)
    return [
      "Same-size growth begins",
      "Too many overflow buckets have been linked. Later writes pack the chains.",
    ];
  if (state.op === "delete" && !state.change) return ["The key is absent", "No entry is removed."];
  if (!target) return ["The key's chain is past the limit", ""];
  if (state.op === "delete")
    return [
      `A slot of ${place} is freed`,
      "Its tag becomes 0. An overflow bucket that empties is unlinked.",
    ];
  if (!state.change) return [`The key is in ${place} already`, "It keeps its slot."];
  if (state.overflowed)
    return [
      "An overflow bucket appears",
      `Every slot of ${place} is taken, so a bucket from the pool is linked to it.`,
    ];
  return [
    `The key goes into ${place}`,
    `The hash's low bits choose the chain, and its top byte, ` +
      `${hex(target.entry.tag)}, tags the first free slot.`,
  ];
}

function drawFocus(frame) {
  const { state, move } = frame,
    { target } = state;
  const [title, detail] = move ? describeMove(frame) : describeWrite(state);
  const type = `map[${data.key_type}]int`;
  const code = {
    make: `m := make(${type}, ${data.hint})`,
    delete: `delete(m, ${state.key})`,
    put: `m[${state.key}] = ${target?.entry.id ?? "\u2026"}`,
  }[state.op];
  const source = state.op === "delete" ? state.before : state;
  return [
    html("h2", {}, code && html("code", {}, code), title),
    html("p", {}, detail),
    move
      ? html(
          "div",
          { class: "stage" },
          drawChain(`old ${move.index}`, move.old, toneOfMove(move)),
          html(
            "div",
            { class: "halves" },
            drawChain(`${move.y ? "X " : ""}${move.index}`, move.x, () => "x", "x"),
            move.y && drawChain(`Y ${move.index + move.size}`, move.y, () => "y", "y"),
          ),
        )
      : target &&
        html(
          "div",
          { class: "stage single" },
          drawChain(
            target.name.replace(/^\d/, "chain $&"),
            source.chains.get(target.name),
            toneOfWrite(state),
          ),
        ),
  ];
}

function drawThreads(stage, move) {
  const origin = stage.getBoundingClientRect();
  const thread = (entry) => {
    const [from, to] = [...stage.querySelectorAll(`[data-id="${entry.id}"]`)].map((e) =>
      e.getBoundingClientRect(),
    );
    if (!to) return null;
    const [x0, x1] = [from, to].map((box) => box.x + box.width / 2 - origin.x);
    const y0 = from.bottom - origin.y,
      y1 = to.top - origin.y,
      middle = (y0 + y1) / 2;
    return svg("path", {
      class: `${toneOfMove(move)(entry)} ${move.old[0].includes(entry) ? "" : "refill"}`,
      d: `M${x0} ${y0}C${x0} ${middle + 8} ${x1} ${middle - 8} ${x1} ${y1}`,
    });
  };
  stage.append(svg("svg", {}, entriesOf(move.old).map(thread)));
}

// The controls

let current, timer;
const focusPanel = html("section", { id: "focus", "aria-live": "polite" });
const board = html("section", { id: "board" });
const cursor = html("div", { id: "cursor" }),
  position = html("span", { id: "position", class: "soft" });
const slider = html("input", {
  type: "range",
  min: 0,
  max: frames.length - 1,
  "aria-label": "Step",
  input: () => go(Number(slider.value)),
});
const playButton = html("button", { id: "play", class: "primary", click: togglePlay }, "Play");
const percent = (i) => `${(100 * i) / Math.max(1, frames.length - 1)}%`;
const frameName = ({ state, move, part }) =>
  move ? `${state.number}.${part + 1}` : `${state.number}`;

function show(i) {
  current = (i + frames.length) % frames.length;
  const frame = frames[current],
    { state, move } = frame,
    shown = move ? state.before : state;
  const overflow = state.moves
    .slice(0, move ? frame.part + 1 : 0)
    .reduce(
      (sum, { old, x, y }) => sum + x.length - old.length + (y ? y.length - 1 : 0),
      shown.overflow_buckets,
    );
  showHeader(`map[${data.key_type}]int`, {
    count: grouped(shown.count),
    B: state.B,
    load: (shown.count / 2 ** state.B).toFixed(2),
    evacuated: move
      ? `${move.index + 1} of ${move.size}`
      : state.old_chains
        ? `${grouped(state.evacuated)} of ${grouped(state.old_chains)}`
        : "\u2013",
    overflow: grouped(overflow),
    bytes: grouped(shown.bytes),
  });
  replace(focusPanel, drawFocus(frame));
  if (move) drawThreads(focusPanel.querySelector(".stage"), move);
  replace(board, drawBoard(frame));
  slider.value = current;
  cursor.style.left = percent(current);
  position.textContent = `step ${frameName(frame)} of ${states.length - 1}`;
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
  playButton.textContent = "Play";
}

function go(i) {
  pause();
  show(i);
  location.replace(`#${frameName(frames[current])}`);
}

function playNext() {
  show(current + 1);
  if (current === frames.length - 1) return pause();
  timer = setTimeout(playNext, PLAY_MILLISECONDS[isEvent(frames[current]) ? "event" : "plain"]);
}

function togglePlay() {
  if (timer) return go(current);
  playButton.textContent = "Pause";
  playNext();
}

function nextEvent() {
  const from = current === frames.length - 1 ? -1 : current;
  go(frames.findIndex((frame, i) => i > from && isEvent(frame)));
}

function drawTimeline() {
  const width = Math.max(1, frames.length - 1);
  const loads = frames.map(({ state }, i) => `${i},${12 - state.load}`).join(" ");
  const rises = frames
    .map((frame, i) => ({ i, B: frame.state.B }))
    .filter(({ i, B }) => (!i || B > frames[i - 1].state.B) && i < 0.96 * width)
    .filter(({ i }, n, all) => (all[n + 1]?.i ?? Infinity) - i > 0.05 * width);
  return html(
    "div",
    { id: "timeline", title: "The load at each step. Growth is shaded." },
    svg(
      "svg",
      { viewBox: `0 0 ${width} 12`, preserveAspectRatio: "none" },
      frames.map(
        ({ state, move }, i) =>
          (move || state.growth !== "none") &&
          svg("rect", { class: "growing", x: i - 0.55, width: 1.1, height: 12 }),
      ),
      svg("polygon", { class: "load", points: `0,12 ${loads} ${width},12` }),
    ),
    rises.map(({ i, B }) => html("span", { style: `left: ${percent(i)}` }, `B=${B}`)),
    cursor,
    slider,
  );
}

const DIFFERENCES = [
  [
    "Tophash",
    "Eight bytes at the head of each bucket.",
    "The tags of all first buckets are one dense array, matched eight at a time. Links are a third array.",
  ],
  ["Special tags", "0 to 4 mean empty or evacuated.", "0 means free. There are no evacuated tags."],
  [
    "Ending a search",
    "An emptyRest tag.",
    "A 16-bit filter of the tags in the chain's overflow buckets.",
  ],
  [
    "Slots",
    "Eight keys, then eight values.",
    "Each key beside its value, when that needs no padding.",
  ],
  [
    "Evacuation",
    "A write moves its own old chain and one more.",
    "The write that starts a doubling moves nothing, except from B = 0. Each later write moves the next 8 old chains, in order.",
  ],
  [
    "X and Y",
    "Entries are packed from slot 0.",
    "First-bucket entries keep their slots, and overflow entries fill the holes.",
  ],
  [
    "Doubling",
    "A new array.",
    "A large heap array doubles in place by remapping, so an old chain and its X may be the same memory.",
  ],
  ["Same-size growth", "A new array.", "Chains are packed in place."],
  [
    "Overflow buckets",
    "Spares end the array; a linked bucket stays linked.",
    "They come from a pool that the map owns, and are unlinked when emptied.",
  ],
  ["NaN keys", "In a random chain.", "In a side list."],
  ["Loops", "The collector keeps old arrays alive for them.", "They need no collector."],
];

function showFromAddress() {
  const named = frames.findIndex((frame) => `#${frameName(frame)}` === location.hash);
  if (named !== current) show(named);
}

main.classList.toggle("wide", data.key_type === "string");
main.append(
  html(
    "section",
    { id: "controls" },
    playButton,
    html("button", { id: "first", click: () => go(0) }, "Start"),
    html("button", { id: "back", click: () => go(current - 1), title: "Left arrow" }, "Back"),
    html("button", { id: "next", click: () => go(current + 1), title: "Right arrow" }, "Next"),
    html(
      "button",
      { id: "event", click: nextEvent, title: "The next overflow bucket, growth or split" },
      "Next event",
    ),
    html("button", { id: "last", click: () => go(-1) }, "End"),
    drawTimeline(),
    position,
  ),
  focusPanel,
  board,
  html(
    "section",
    { id: "differences" },
    html("h2", {}, "Where this map differs from Go's"),
    html(
      "p",
      { class: "soft" },
      "Like Go's bucket map, up to Go 1.23, it has 2^B chains of 8-slot buckets and doubles past load 6.5. ",
      data.trace.length > 0 &&
        `Here B rose at the counts ${data.trace.map((rise) => rise.count).join(", ")}.`,
    ),
    table(["", "Go", "gobits"], DIFFERENCES),
  ),
);
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && event.target !== slider && !event.altKey && !event.metaKey) go(current + by);
});
addEventListener("resize", () => show(current));
addEventListener("hashchange", showFromAddress);
showFromAddress();
