// Draws a frame of the map: a chain, the board of every chain, and the counts.

const binary = (n, digits) => (digits ? (n % 2 ** digits).toString(2).padStart(digits, "0") : "");

// `look` may give a `tone(entry)`, a `kind` for the chain, how many buckets were `read`, and the
// `bit` of the hash to show under each key.
function drawChain(name, chain, look = {}) {
  const drawBits = (entry) => {
    const bits = binary(entry.lowBits, look.bit + 1);
    return html("small", {}, html("mark", {}, bits[0]), look.bit < 5 ? bits.slice(1) : "\u2026");
  };
  const drawSlot = (entry) =>
    !entry
      ? html("div", { class: "slot free" })
      : html(
          "div",
          {
            class: sentences(
              "slot",
              look.tone?.(entry),
              entry.fate,
              entry.key.label.length > 4 && "long",
            ),
            "data-key": entry.key.id,
            title: `${abridged(entry.key.literal)}: ${entry.value}`,
          },
          html("i", {}, hex(entry.tophash)),
          html("span", {}, entry.key.label),
          html(
            "b",
            { class: sentences(entry.value.length > 4 && "long") },
            shorten([...entry.value]),
          ),
          look.bit !== undefined && drawBits(entry),
        );
  const drawBucket = (bucket, depth) =>
    html(
      "div",
      {
        class: sentences(
          "bucket",
          bucket.length < BUCKET_SLOTS && "half",
          depth < look.read && "read",
        ),
      },
      bucket.map(drawSlot),
    );
  const isAbsent = typeof chain === "string";
  return html(
    "div",
    { class: sentences("chain", look.kind, isAbsent && "absent") },
    html("div", { class: "name" }, name),
    html("div", { class: "buckets" }, isAbsent ? chain : chain.map(drawBucket)),
  );
}

const toneOfMove = (move) => (entry) => (entryIn(move.x, entry.key) ? "x" : "y");
const toneOfOperation = (state) => (entry) =>
  entry.key === state.key && (state.op === "delete" ? "deleted" : "chosen");

// The board

// One old chain beside what it becomes. A chain that this write has emptied is drawn `spent`.
function drawGrowthRow(frame, picture, index, tone) {
  const size = picture.old_chains,
    old = picture.chains.get(`old ${index}`);
  const done = frame.done.find((move) => move.index === index);
  const doubling = 2 ** picture.B > size,
    waiting = doubling ? "not in use yet" : "not packed yet";
  const drawSide = (side, i) =>
    drawChain(i, picture.chains.get(`${i}`) ?? (old ? waiting : "past the limit"), {
      kind: `side-${side}`,
      tone: done ? () => side : tone,
    });
  return html(
    "div",
    { class: sentences("row", done && done === frame.move && "active") },
    done
      ? drawChain(index, done.old, { kind: "old spent", tone: toneOfMove(done) })
      : drawChain(index, old ?? "evacuated", { kind: "old", tone }),
    drawSide("x", index),
    doubling && drawSide("y", index + size),
  );
}

function drawGrowthBoard(frame, picture, tone) {
  const size = picture.old_chains;
  const heading = (kind, title, note) =>
    html("h2", { class: kind }, title, html("span", { class: "soft" }, withCode(note)));
  const indexes = new Set([...picture.chains.keys()].map((name) => indexOf(name) % size));
  return [
    html(
      "div",
      { class: "row headings" },
      heading("", "Old table", `\`oldbuckets\`, ${counted(size, "chain")}`),
      2 ** picture.B > size
        ? [
            heading("x", "X", "the bit is 0: same index"),
            heading("y", "Y", `the bit is 1: index + ${size}`),
          ]
        : heading("x", "Packed", "in place"),
    ),
    [...indexes].sort((a, b) => a - b).map((index) => drawGrowthRow(frame, picture, index, tone)),
  ];
}

// The fields of Go's own header that this map has a counterpart of.
function drawHmap({ count, B, chains, overflow_linked, old_chains, evacuated }) {
  const buckets = (n) => (n ? `[${grouped(n)}]bmap` : "nil");
  const fields = {
    count: grouped(count),
    B,
    noverflow: grouped(overflow_linked),
    buckets: buckets(chains.size && 2 ** B),
    oldbuckets: buckets(old_chains),
    nevacuate: grouped(evacuated),
  };
  return html(
    "ul",
    { class: "hmap", "aria-label": "Go's names" },
    html("li", {}, html("b", {}, "hmap")),
    Object.entries(fields).map(([name, value]) =>
      html("li", {}, html("span", { class: "soft" }, name), " ", value),
    ),
  );
}

const drawRises = (rises) =>
  rises.length > 0 &&
  table(
    ["B rose to", ...rises.map(({ B }) => B)],
    [["at the count", ...rises.map(({ count }) => grouped(count))]],
    "rises numbers",
  );

function drawBoard(frame, picture, limit) {
  const tone = frame.kind === "state" ? toneOfOperation(frame.state) : undefined;
  const chains = [...picture.chains].sort(([a], [b]) => indexOf(a) - indexOf(b));
  const hasLongKeys = chains.some(([, chain]) =>
    entriesOf(chain).some(({ key }) => key.label.length > 4),
  );
  return [
    picture.truncated &&
      html("p", { class: "warning" }, `Cut at ${limit} buckets; the map has more.`),
    picture.old_chains
      ? drawGrowthBoard(frame, picture, tone)
      : html(
          "div",
          { class: sentences("columns", hasLongKeys && "long-keys") },
          chains.map(([name, chain]) => drawChain(name, chain, { tone })),
        ),
  ];
}

// The summary and the timeline

function factsOf(picture) {
  const outOf = (n, most) => `${grouped(n)} of ${grouped(most)}`;
  return {
    count: grouped(picture.count),
    "doubles past": grouped(picture.count_limit),
    B: picture.B,
    load: (picture.count / 2 ** picture.B).toFixed(2),
    evacuated: picture.old_chains ? outOf(picture.evacuated, picture.old_chains) : "\u2013",
    overflow: grouped(picture.overflow_buckets),
    "linked since growth": outOf(picture.overflow_linked, picture.overflow_limit),
    bytes: grouped(picture.bytes),
  };
}

// The load at each frame, with growth shaded and the rises of B named where there is room.
function drawTimeline(frames) {
  const width = Math.max(1, frames.length - 1);
  const growing = frames.flatMap(({ kind, state }, i) =>
    kind !== "state" || state.growth !== "none" ? `M${i - 0.5} 0h1v12h-1z` : [],
  );
  const loads = frames.map(({ state }, i) => `${i},${12 - state.load}`).join(" ");
  const rises = frames
    .map((frame, i) => ({ i, B: frame.state.B }))
    .filter(({ i, B }) => (!i || B > frames[i - 1].state.B) && i < 0.87 * width)
    .filter(({ i }, n, all) => (all[n + 1]?.i ?? Infinity) - i > 0.15 * width);
  return [
    svg(
      "svg",
      { viewBox: `0 0 ${width} 12`, preserveAspectRatio: "none", "aria-hidden": true },
      svg("path", { class: "growing", d: growing.join("") }),
      svg("polygon", { class: "load", points: `0,12 ${loads} ${width},12` }),
    ),
    rises.map(({ i, B }) => html("span", { style: `left: ${(100 * i) / width}%` }, `B=${B}`)),
  ];
}
