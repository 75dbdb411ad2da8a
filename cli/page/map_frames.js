// Reads the map's film (cli/map/film.h) into frames. Nothing here hashes, places or moves a key:
// what happened is found by comparing snapshots.
//
//   entry   a key in a slot. `key` is one object for each key of the film, so === compares keys
//   chain   a list of buckets, each a list of eight entries or nulls. Overflow comes in *halves* of
//           four slots, so the last bucket may have only its first half
//   state   the real map after one operation, with its chains by name: "3" or "old 3"
//   move    one old chain that the operation evacuated, with the chains it became
//   frame   what is on the screen. Step 54 has the frame "54", its state. If it made moves, those
//           come first as "54.1", "54.2" and on, and before them, as "54.0", any deletion or start
//           of growth that set them off.

const BUCKET_SLOTS = 8,
  HALF_SLOTS = 4;
const FATES = [undefined, "must-come", "may-come", "yielded"];

const entriesOf = (chain) => chain.flat().filter(Boolean);
const entryIn = (chain, key) => entriesOf(chain).find((entry) => entry.key === key);
const isOld = (name) => name.startsWith("old");
const indexOf = (name) => Number(name.replace("old ", ""));
const chainTitle = (name) => name.replace(/\d+/, "chain $&");

const literalOf = (key) => [key].flat().join("\u2026");
const unquoted = (literal) => literal.replace(/^"(.+)"$/, "$1");

// Gives each key a `label` that fits a slot. One that was cut has its two `ends`.
function readKeys(keys) {
  const labels = labelsOf(keys.map((key) => unquoted(literalOf(key))));
  return keys.map((key, id) => ({
    id,
    literal: literalOf(key),
    label: labels[id],
    ends: Array.isArray(key) && key,
  }));
}

const inGroups = (list, size) =>
  range(Math.ceil(list.length / size)).map((i) => list.slice(i * size, (i + 1) * size));

// Makes a chain of a row of slots. A half of overflow is there only if it holds an entry.
function chainOf(slots) {
  const halves = inGroups(slots.slice(BUCKET_SLOTS), HALF_SLOTS).filter((h) => h.some(Boolean));
  return inGroups([...slots.slice(0, BUCKET_SLOTS), ...halves.flat()], BUCKET_SLOTS).map(
    (bucket, depth) => bucket.map((entry, slot) => entry && { ...entry, depth, slot }),
  );
}

function readSlot(fields, keys, values) {
  if (!fields) return null;
  const [key, tophash, lowBits, value, fate] = fields;
  return { key: keys[key], tophash, lowBits, value: values[value], fate: FATES[fate] };
}

const slotCount = (chain) => chain.flat().length;
const overflowCount = (chains) => chains.reduce((sum, chain) => sum + chain.length - 1, 0);

// The chain as it is without this key.
const without = (chain, key) =>
  key ? chainOf(chain.flat().map((entry) => (entry?.key === key ? null : entry))) : chain;

// The value of an operation's key, in that state or another.
const valueIn = ({ chains }, { route, key }) => entryIn(chains.get(route?.chain) ?? [], key)?.value;

// The kind of growth that this operation began, if any. A small table's may be over already.
function growthBegun(state) {
  const { before } = state;
  if (state.op !== "put") return undefined;
  if (state.B > before.B) return "doubling";
  if (state.growth === "same-size" && before.growth === "none") return "same-size";
}

// The number of chains in the table that this operation's growth empties; 0 if there is none.
const oldSize = (state) =>
  state.began ? 2 ** state.before.B : state.old_chains || state.before?.old_chains || 0;

// A key that is deleted is gone before the moves, and a key that is added comes after them.
function findMoves(state) {
  const { before } = state,
    size = oldSize(state),
    moves = [];
  const isWrite = state.op === "put" || state.op === "delete";
  if (!size || !isWrite || before.truncated || state.truncated) return moves;
  for (const [name, chain] of before.chains) {
    const index = indexOf(name);
    if (state.chains.has(`old ${index}`) || !(isOld(name) || state.began)) continue;
    const [x, y] = (2 ** state.B > size ? [index, index + size] : [index]).map((i) =>
      without(state.chains.get(`${i}`), state.added),
    );
    moves.push({ index, size, old: without(chain, state.removed), x, y });
  }
  return moves.sort((a, b) => a.index - b.index);
}

function readStates(data) {
  const keys = readKeys(data.keys);
  const readChain = (buckets) =>
    chainOf(buckets.flat().map((slot) => readSlot(slot, keys, data.values)));
  let before;
  return data.steps.map((step, number) => {
    const state = { ...step, number, before, key: keys[step.key], chains: new Map(before?.chains) };
    for (const [name, buckets] of Object.entries(step.changed)) {
      if (buckets) state.chains.set(name, readChain(buckets));
      else state.chains.delete(name);
    }
    state.value = valueIn(state, state);
    if (state.loop) state.yielded = () => data.loops[step.loop.index].map((id) => keys[id]);
    if (state.op === "put" && !state.found) state.added = state.key;
    if (state.op === "delete" && state.found) state.removed = state.key;
    state.began = growthBegun(state);
    state.moves = findMoves(state);
    const chain = state.added && state.chains.get(state.route.chain);
    if (chain) {
      const earlier = without(chain, state.added);
      state.lengthened = slotCount(chain) > slotCount(earlier); // by a half
      state.overflowed = chain.length > earlier.length; // and that half begins a bucket
    }
    return (before = state);
  });
}

// A frame's `kind` is "cause", "move" or "state". `done` lists the moves made so far.
function readFrames(data) {
  const frames = readStates(data).flatMap((state) => {
    const { number, moves } = state;
    const cause = moves.length > 0 && (state.began || state.removed);
    return [
      ...(cause ? [{ kind: "cause", name: `${number}.0`, state, done: [] }] : []),
      ...moves.map((move, i) => ({
        kind: "move",
        name: `${number}.${i + 1}`,
        state,
        move,
        done: moves.slice(0, i + 1),
      })),
      { kind: "state", name: `${number}`, state, done: [] },
    ];
  });
  return frames.map((frame, index) => ({ ...frame, index }));
}

const isEvent = ({ kind, state }) => kind !== "state" || state.lengthened || state.began;

// The chains that a frame draws, and the counts that go with them.
function pictureOf({ kind, state, done }) {
  if (kind === "state") return state;
  const chains = new Map();
  for (const [name, chain] of state.before.chains)
    chains.set(state.began ? `old ${indexOf(name)}` : name, without(chain, state.removed));
  for (const { index, size, x, y } of done) {
    chains.delete(`old ${index}`);
    chains.set(`${index}`, x);
    if (y) chains.set(`${index + size}`, y);
  }
  const { size } = state.moves[0];
  const made = done.flatMap(({ x, y }) => (y ? [x, y] : [x]));
  return {
    ...state,
    chains,
    count: state.count - (state.added ? 1 : 0),
    overflow_buckets: overflowCount([...chains.values()]),
    overflow_linked: (state.began ? 0 : state.before.overflow_linked) + overflowCount(made),
    old_chains: size,
    evacuated: size - [...chains.keys()].filter(isOld).length,
  };
}
