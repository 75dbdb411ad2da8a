// The words for each frame, as [title, detail]. Every claim is counted from the frame's snapshots.

const entries = (n) => counted(n, "entry", "entries");
const verb = (n, one, many) => (n === 1 ? one : many);
const bucketTitle = (depth) => (depth ? `overflow bucket ${depth}` : "the first bucket");
const placeOf = ({ buckets_read, slot }) => `slot ${slot} of ${bucketTitle(buckets_read - 1)}`;

// Each entry of the move, as [where it was, where it is].
const journeys = ({ old, x, y }) =>
  entriesOf(old).map((from) => [from, entryIn(x, from.key) ?? entryIn(y, from.key)]);
const hasMoved = ([from, to]) => from.depth !== to.depth || from.slot !== to.slot;

function describeFreed({ old, x, y }) {
  const freed = slotCount(old) - slotCount(x) - (y ? slotCount(y) - BUCKET_SLOTS : 0);
  return freed > 0 && `That frees ${freed} slots of overflow.`;
}

function describePacking(move) {
  const moved = journeys(move).filter(hasMoved);
  const forward = moved.filter(([from, to]) => to.depth < from.depth).length,
    others = moved.length - forward;
  if (!moved.length)
    return [
      `Old chain ${move.index} stays as it is`,
      `No entry moves: ${move.old.length === 1 ? "it has no overflow bucket" : "its buckets are packed already"}.`,
    ];
  return [
    `Old chain ${move.index} is packed`,
    sentences(
      forward &&
        `${entries(forward)} ${verb(forward, "moves", "move")} from overflow to an earlier bucket.`,
      others &&
        `${entries(others)} ${verb(others, "takes another slot", "take other slots")} in the same overflow bucket.`,
      describeFreed(move),
    ),
  ];
}

function describeSplit(move) {
  const [x, y] = [move.x, move.y].map((chain) => entriesOf(chain).length);
  const first = journeys(move).filter(([from]) => !from.depth);
  const refilling = journeys(move).filter(([from, to]) => from.depth && !to.depth).length;
  return [
    `Old chain ${move.index} splits into X and Y`,
    sentences(
      `Bit ${Math.log2(move.size)} of the hash, marked at each key, decides: 0 is X and 1 is Y.`,
      `X gets ${entries(x)} and Y gets ${y}.`,
      first.length && !first.some(hasMoved) && "Those of the first bucket keep their slots.",
      refilling &&
        `${entries(refilling)} from overflow (dashed) ${verb(refilling, "takes a free slot", "take free slots")}.`,
      describeFreed(move),
    ),
  ];
}

function describeGrowth({ began, before, B, count, growth, route, lengthened }) {
  const chains = 2 ** before.B;
  const when =
    growth === "none"
      ? "The table is so small that this one write evacuates all of it."
      : "Nothing moves yet: later writes evacuate the old chains in order.";
  if (began === "doubling")
    return [
      `The table doubles: B rises to ${B}`,
      sentences(
        `Entry ${grouped(count)} is past the limit of ${grouped(before.count_limit)}:`,
        chains === 1
          ? "a lone bucket may fill all 8 slots, and from two chains up the limit is a load of 6.5 entries a chain."
          : `a load of 6.5 entries for each of ${grouped(chains)} chains.`,
        before.growth === "same-size" && "This takes the place of the same-size growth.",
        when,
        growth !== "none" &&
          `So the key goes into ${chainTitle(route.chain)}${lengthened ? ", which is full and gets four more slots" : ""}.`,
      ),
    ];
  return [
    "Same-size growth begins",
    sentences(
      `This key needs a new overflow bucket in chain ${indexOf(route.chain)}.`,
      `That makes ${grouped(before.overflow_linked + 1)} linked since the last growth, and the limit is ${grouped(before.overflow_limit)}, one for each chain.`,
      "So the chains are to be packed, B stays, and the count starts again.",
      when,
    ),
  ];
}

function describePut(state) {
  const { route } = state,
    chain = chainTitle(route.chain);
  if (state.began && !state.moves.length) return describeGrowth(state);
  if (state.found) {
    const was = valueIn(state.before, state),
      changes = was !== undefined && was !== state.value;
    return [
      `The key is in ${chain} already`,
      sentences(
        `It is in ${placeOf(route)}.`,
        changes && `Its value changes from ${was} to ${state.value}.`,
      ),
    ];
  }
  if (state.overflowed)
    return [
      "An overflow bucket appears",
      `Every slot of ${chain} is taken, so a new bucket is linked to it. It starts as a half: four slots.`,
    ];
  if (state.lengthened)
    return [
      "An overflow bucket gets its second half",
      `Every slot of ${chain} is taken, so four more are linked to it. The key takes ${placeOf(route)}.`,
    ];
  return [`The key goes into ${chain}`, `It takes ${placeOf(route)}, which was free.`];
}

function describeDelete(state) {
  const { route, before } = state,
    chain = before.chains.get(route.chain);
  if (!state.found) return ["The key is absent", "No entry is removed."];
  return [
    `A slot of ${chainTitle(route.chain)} is freed`,
    sentences(
      `The key was in ${placeOf(route)}, whose tophash becomes 0.`,
      chain &&
        slotCount(without(chain, state.key)) < slotCount(chain) &&
        "That leaves four slots of overflow empty, so that half is unlinked.",
      !state.count && "The map is empty, so it takes a new seed.",
    ),
  ];
}

function describeGet({ found, route, value }) {
  const reads = `The lookup reads ${counted(route.buckets_read, "bucket")} of ${chainTitle(route.chain)}.`;
  if (!route.buckets_read) return ["The key is absent", "The map has no bucket to read yet."];
  if (!found) return ["The key is absent", `${reads} The result is the zero value, and false.`];
  return [`The key is found, with the value ${value}`, reads];
}

// A film that begins within a loop does not know how far that has come.
function describeNext({ found, loop, route, key }) {
  if (!found)
    return [
      "The loop has ended",
      loop &&
        `It yielded ${entries(loop.yields)}. Any entry without a tick was added after it began.`,
    ];
  return [
    `The loop yields ${key.label}`,
    sentences(
      `It is in ${placeOf(route)} of ${chainTitle(route.chain)}.`,
      loop && `That makes ${entries(loop.yields)} so far.`,
    ),
  ];
}

function describeOperation(state) {
  switch (state.op) {
    case "make":
      return [
        "An empty map",
        state.chains.size
          ? `B is ${state.B}, so it has ${counted(2 ** state.B, "chain")}, with room for ${entries(state.count_limit)}.`
          : "Its first bucket comes with the first write.",
      ];
    case "skip":
      return [
        `${counted(state.skipped, "operation")} later`,
        "There are too many steps to keep, so these are left out.",
      ];
    case "range":
      return [
        "A loop begins",
        "It starts at a random place. An entry that stays in the map is yielded once, one deleted before its turn never, and one added at most once.",
      ];
    case "clear":
      return ["The map is cleared", "Every entry is removed, and B stays as it is."];
    case "next":
      return describeNext(state);
    case "get":
      return describeGet(state);
    case "delete":
      return describeDelete(state);
    default:
      return describePut(state);
  }
}

function describeFrame({ kind, state, move }) {
  if (kind === "move") return move.y ? describeSplit(move) : describePacking(move);
  if (kind === "cause" && state.began) return describeGrowth(state);
  const [title, detail] = describeOperation(state),
    { length } = state.moves;
  const chains = counted(length, "old chain");
  if (kind === "cause")
    return [title, `${detail} A delete is a write, so it goes on to evacuate ${chains}.`];
  const steps = `${state.number}.1${length > 1 ? ` to ${state.number}.${length}` : ""}`;
  if (state.removed && length)
    return [
      "The delete is done",
      `It removed the key and evacuated ${chains}: go back to ${steps}.`,
    ];
  return [
    title,
    sentences(detail, length && `This write also evacuated ${chains}: go back to ${steps}.`),
  ];
}

// The operation as Go writes it.
function codeOf(state, data) {
  const { op, key, value } = state;
  if (op === "make") return `m := make(${data.type}${data.hint ? `, ${data.hint}` : ""})`;
  if (op === "range" || op === "next") return "for k, v := range m";
  const literal = key?.literal.length > 60 ? `"${key.label}"` : key?.literal;
  return {
    put: `m[${literal}] = ${value}`,
    get: `v, ok := m[${literal}]`,
    delete: `delete(m, ${literal})`,
  }[op];
}

// One line for each bucket of the chain: what a lookup did there.
function describeReads({ route, found }, chain) {
  return chain.map((bucket, depth) => {
    const title = depth ? `Overflow bucket ${depth}` : "First bucket";
    if (depth >= route.buckets_read)
      return `${title}: not read, ${found ? "since the key is found" : "since its four tophashes lie beside the first bucket's, and none matches"}.`;
    const isLast = found && depth === route.buckets_read - 1;
    const others = bucket.filter(
      (entry) => entry?.tophash === route.tophash && !(isLast && entry.slot >= route.slot),
    );
    return sentences(
      `${title}:`,
      ...others.map((entry) => `slot ${entry.slot} has this tophash, but another key.`),
      isLast && `slot ${route.slot} has this tophash, and the key.`,
      !isLast && !others.length && "no slot has this tophash, so no key is compared.",
    );
  });
}
