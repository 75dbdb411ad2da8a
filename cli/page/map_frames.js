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

const LABEL_CHARACTERS = 10;
const BUCKET_SLOTS = 8,
  HALF_SLOTS = 4;

const entriesOf = (chain) => chain.flat().filter(Boolean);
const entryIn = (chain, key) => entriesOf(chain).find((entry) => entry.key === key);
const isOld = (name) => name.startsWith("old");
const indexOf = (name) => Number(name.replace("old ", ""));
const chainTitle = (name) => name.replace(/\d+/, "chain $&");

function commonLength(a, b = []) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

// The part of a long key that reaches to where it first differs from the most similar other key.
function shorten(characters, differsAt) {
  const { length } = characters,
    part = (from, to) => characters.slice(from, to).join("");
  if (length <= LABEL_CHARACTERS) return part(0);
  if (differsAt < LABEL_CHARACTERS - 1) return `${part(0, LABEL_CHARACTERS - 1)}\u2026`;
  const from = differsAt - 4;
  if (length - from < LABEL_CHARACTERS) return `\u2026${part(1 - LABEL_CHARACTERS)}`;
  return `\u2026${part(from, from + LABEL_CHARACTERS - 2)}\u2026`;
}

// Gives each key a `label` that fits a slot. Labels that would be alike are numbered.
function readKeys(literals) {
  const keys = literals.map((literal, id) => ({ id, literal }));
  const sorted = keys.toSorted((a, b) => (a.literal > b.literal) - (a.literal < b.literal));
  const texts = sorted.map(({ literal }) => [...literal.replace(/^"(.+)"$/, "$1")]);
  const sharing = new Map();
  sorted.forEach((key, i) => {
    const differsAt = Math.max(
      commonLength(texts[i], texts[i - 1]),
      commonLength(texts[i], texts[i + 1]),
    );
    key.label = shorten(texts[i], differsAt);
    if (!sharing.has(key.label)) sharing.set(key.label, []);
    sharing.get(key.label).push(key);
  });
  for (const alike of sharing.values())
    if (alike.length > 1) alike.forEach((key, i) => (key.label += ` #${i + 1}`));
  return keys;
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

function readSlot(fields, keys) {
  if (!fields) return null;
  const [id, tophash, lowBits, value, yielded] = fields;
  return { key: keys[id], tophash, lowBits, value, yielded };
}

const readChain = (buckets, keys) => chainOf(buckets.flat().map((slot) => readSlot(slot, keys)));
const slotCount = (chain) => chain.flat().length;
const overflowCount = (chains) => chains.reduce((sum, chain) => sum + chain.length - 1, 0);

// The chain as it is without this key.
const without = (chain, key) =>
  key ? chainOf(chain.flat().map((entry) => (entry?.key === key ? null : entry))) : chain;

// The kind of growth that this operation began, if any. A small table's may be over already.
function growthBegun(state) {
  const { before } = state;
  if (state.op !== "put") return undefined;
  if (state.B > before.B) return "doubling";
  if (state.growth === "same-size" && before.growth === "none") return "same-size";
}

// The number of chains in the table that this operation's growth empties; 0 if there is none.
const oldSize = (state) =>
  state.began
    ? 2 ** state.before.B
    : state.old_chains || (state.op !== "skip" && state.before?.old_chains) || 0;

// A key that is deleted is gone before the moves, and a key that is added comes after them.
function findMoves(state) {
  const { before } = state,
    size = oldSize(state),
    moves = [];
  if (!size || state.op === "skip" || before.truncated || state.truncated) return moves;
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
  let before;
  return data.steps.map((step, number) => {
    const state = { ...step, number, before, key: keys[step.key], chains: new Map(before?.chains) };
    for (const [name, buckets] of Object.entries(step.changed)) {
      if (buckets) state.chains.set(name, readChain(buckets, keys));
      else state.chains.delete(name);
    }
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
  return readStates(data).flatMap((state) => {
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
