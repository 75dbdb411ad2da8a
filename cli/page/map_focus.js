// Draws the close-up of a frame: what just happened, to which chain.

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

// What the loop has yielded, and what Go promises about the entries that are left.
function drawLoop({ loop, yielded, chains, truncated }) {
  if (!loop) return undefined;
  const listed = yielded().slice(0, loop.yields),
    all = [...chains.values()].flatMap(entriesOf);
  const drawFate = (fate, words) => {
    const count = all.filter((entry) => entry.fate === fate).length;
    return html("li", { class: fate }, words, !truncated && `: ${grouped(count)}`);
  };
  return html(
    "ul",
    { class: "loop" },
    html(
      "li",
      { class: "yielded" },
      "Yielded, in order: ",
      html("code", {}, listed.map((key) => key.label).join(", ") || "nothing yet"),
      listed.length < loop.yields && `, and ${grouped(loop.yields - listed.length)} more`,
    ),
    !loop.ended && drawFate("must-come", "Must still come, unless deleted"),
    drawFate("may-come", `Added during the loop, ${loop.ended ? "and never came" : "so may come"}`),
  );
}

// `prefix` begins each id.
function drawFocus(frame, code, prefix = "") {
  const { kind, state, move } = frame,
    [title, detail] = describeFrame(frame);
  const showsKey =
    kind === "cause"
      ? state.removed
      : state.route && !(state.op === "delete" && state.moves.length);
  return [
    html(
      "h2",
      {},
      code && html("code", {}, code),
      " ",
      html("span", { id: `${prefix}title` }, title),
    ),
    html("p", { id: `${prefix}detail` }, detail),
    move ? drawMove(move) : showsKey && drawOperation(state),
    drawLoop(state),
  ];
}

// From the middle of one slot's edge to that of another's.
function threadPath(from, to, origin, upright) {
  const [along, across] = upright ? ["x", "y"] : ["y", "x"],
    [length, breadth] = upright ? ["width", "height"] : ["height", "width"];
  const forward = to[along] > from[along];
  const start = from[along] - origin[along] + (forward ? from[length] : 0),
    end = to[along] - origin[along] + (forward ? 0 : to[length]);
  const [a, b] = [from, to].map((box) => box[across] + box[breadth] / 2 - origin[across]);
  const bend = (end - start) * 0.62,
    point = (u, v) => (upright ? `${u} ${v}` : `${v} ${u}`);
  return `M${point(start, a)}C${point(start + bend, a)} ${point(end - bend, b)} ${point(end, b)}`;
}

// Joins each entry's old slot to its new one. No thread may pass behind another slot, so unless each
// chain fits on one line, the chains stand upright. This measures `root`, which must be on the page.
function drawThreads(root, { move }) {
  if (!move) return;
  const stage = root.querySelector(".stage");
  stage.querySelector("svg")?.remove();
  stage.classList.remove("upright");
  const wraps = ({ firstChild, lastChild }) => lastChild.offsetTop > firstChild.offsetTop;
  const upright = stage.offsetWidth < 1000 || [...stage.querySelectorAll(".buckets")].some(wraps);
  stage.classList.toggle("upright", upright);
  const origin = stage.getBoundingClientRect();
  const thread = (journey) => {
    const [entry] = journey;
    const [from, to] = [...stage.querySelectorAll(`[data-key="${entry.key.id}"]`)].map((slot) =>
      slot.getBoundingClientRect(),
    );
    return svg("path", {
      class: sentences(toneOfMove(move)(entry), entry.depth && hasMoved(journey) && "refill"),
      d: threadPath(from, to, origin, upright),
    });
  };
  stage.prepend(svg("svg", { "aria-hidden": true }, journeys(move).map(thread)));
}
