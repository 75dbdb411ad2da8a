// Draws a frame of the map: the close-up of what just happened, and the board of every chain.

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
              entry.yielded && "yielded",
              entry.key.label.length > 4 && "long",
            ),
            "data-key": entry.key.id,
            title: `${entry.key.literal}: ${entry.value}`,
          },
          html("i", {}, hex(entry.tophash)),
          html("span", {}, entry.key.label),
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
    html("h2", { class: kind }, title, html("span", { class: "soft" }, note));
  const indexes = new Set([...picture.chains.keys()].map((name) => indexOf(name) % size));
  return [
    html(
      "div",
      { class: "row headings" },
      heading("", "Old table", counted(size, "chain")),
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

function drawBoard(frame, picture, limit) {
  const tone = frame.kind === "state" ? toneOfOperation(frame.state) : undefined;
  const chains = [...picture.chains].sort(([a], [b]) => indexOf(a) - indexOf(b));
  return [
    picture.truncated &&
      html("p", { class: "warning" }, `Cut at ${limit} buckets; the map has more.`),
    picture.old_chains
      ? drawGrowthBoard(frame, picture, tone)
      : html(
          "div",
          { class: "columns" },
          chains.map(([name, chain]) => drawChain(name, chain, { tone })),
        ),
  ];
}

// The close-up

// The hash, with the two parts that the map uses.
function drawHash(route, { B, old_chains }) {
  const bits = isOld(route.chain) ? Math.log2(old_chains) : B,
    top = route.hash.slice(0, 2);
  const part = (name, ...value) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
  return html(
    "dl",
    { class: "hash" },
    part("hash", html("b", { class: "top" }, top), route.hash.slice(2)),
    part(
      top === hex(route.tophash) ? "tophash: its top byte" : "tophash: raised, since 00 means free",
      html("b", { class: "top" }, hex(route.tophash)),
    ),
    part(
      bits ? `its low ${counted(bits, "bit")}` : "B is 0: no bits needed",
      bits > 0 && [
        html("b", { class: "low" }, binary(parseInt(route.hash.slice(-8), 16), bits)),
        " = ",
      ],
      chainTitle(route.chain),
    ),
  );
}

function drawMove(move) {
  const bit = move.y ? Math.log2(move.size) : undefined;
  const drawSide = (side, name) =>
    drawChain(name, move[side], { kind: side, tone: () => side, bit });
  return html(
    "div",
    { class: move.y ? "stage split" : "stage" },
    drawChain(`old ${move.index}`, move.old, { kind: "source", tone: toneOfMove(move), bit }),
    move.y
      ? [drawSide("x", `X ${move.index}`), drawSide("y", `Y ${move.index + move.size}`)]
      : drawSide("x", `new ${move.index}`),
  );
}

function drawOperation(state) {
  const { route, op } = state;
  const seen = op === "delete" ? state.before : state,
    chain = seen.chains.get(route.chain);
  const look = { tone: toneOfOperation(state), read: op === "get" ? route.buckets_read : 0 };
  return [
    drawHash(route, seen),
    chain && html("div", { class: "stage" }, drawChain(chainTitle(route.chain), chain, look)),
    chain &&
      op === "get" &&
      html(
        "ol",
        { class: "reads" },
        describeReads(state, chain).map((line) => html("li", {}, line)),
      ),
    !chain && state.truncated && html("p", {}, "That chain is past the buckets that are drawn."),
  ];
}

function drawFocus(frame, data) {
  const { kind, state, move } = frame,
    [title, detail] = describeFrame(frame),
    code = codeOf(state, data);
  const showsKey =
    kind === "cause"
      ? state.removed
      : state.route && !(state.op === "delete" && state.moves.length);
  return [
    html("h2", {}, code && html("code", {}, code), " ", html("span", { id: "title" }, title)),
    html("p", { id: "detail" }, detail),
    move ? drawMove(move) : showsKey && drawOperation(state),
  ];
}

// Joins each entry's old slot to its new one. This measures the stage, which must be on the page.
function drawThreads(stage, move) {
  const origin = stage.getBoundingClientRect();
  const thread = (journey) => {
    const [entry] = journey;
    const [from, to] = [...stage.querySelectorAll(`[data-key="${entry.key.id}"]`)].map((slot) =>
      slot.getBoundingClientRect(),
    );
    const [x0, x1] = [from, to].map((box) => box.x + box.width / 2 - origin.x);
    const [y0, y1] = (to.top > from.top ? [from.bottom, to.top] : [from.top, to.bottom]).map(
      (y) => y - origin.y,
    );
    const bend = (y1 - y0) * 0.62;
    return svg("path", {
      class: sentences(toneOfMove(move)(entry), entry.depth && hasMoved(journey) && "refill"),
      d: `M${x0} ${y0}C${x0} ${y0 + bend} ${x1} ${y1 - bend} ${x1} ${y1}`,
    });
  };
  stage.querySelector("svg")?.remove();
  stage.prepend(svg("svg", { "aria-hidden": true }, journeys(move).map(thread)));
}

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
