// The playground's *state* is all that the user has entered or chosen. The address holds each part
// of it that is not as it starts, such as #view=map&do=put+0%3A60&step=54.3
//
// People keep links, so a part never changes its name, its meaning or how it starts.

const START = {
  view: "slice",
  lesson: "",
  statements: "a := []int{1, 2, 3, 4, 5}\nb := a[1:3]\nb = append(b, 9)",
  at: "", // the place in the program's run
  buckets: "0", // which of its maps is open
  literal: String.raw`"caf\u00e9, €5\xff"`,
  size: "8",
  cap: "0",
  to: "5000",
  rule: "",
  keys: "int",
  seed: "1",
  hint: "",
  window: "",
  do: [], // the map's actions, each the text of a --do
  step: "",
  find: "",
};

const PARTS_OF_VIEW = {
  slice: ["statements", "at", "buckets"],
  map: ["keys", "seed", "hint", "window", "do", "step", "find"],
  string: ["literal"],
  growth: ["size", "cap", "to", "rule"],
};

const partsOfView = (state, view) =>
  Object.fromEntries(PARTS_OF_VIEW[view].map((name) => [name, state[name]]));

// A text of megabytes would take the browser many seconds to lay out, so each part is cut. What is
// left is still longer than the command accepts, and gets its message.
const MOST_CHARACTERS = { statements: 70000, literal: 140000, do: 70000, find: SEARCH_CHARACTERS };
const mostCharacters = (part) =>
  Object.hasOwn(MOST_CHARACTERS, part) ? MOST_CHARACTERS[part] : 4096;

function addressOf(state) {
  const parts = Object.keys(START).flatMap((name) =>
    state[name] === START[name] ? [] : [state[name]].flat().map((value) => [name, value]),
  );
  return new URLSearchParams(parts).toString();
}

// Also gives the names that mean nothing here.
function readAddress(address) {
  const state = { ...START, do: [] },
    unknown = [];
  for (const [name, whole] of new URLSearchParams(address)) {
    const value = whole.slice(0, mostCharacters(name));
    if (name === "do") state.do.push(value);
    else if (Object.hasOwn(START, name)) state[name] = value;
    else unknown.push(name);
  }
  return { state, unknown };
}
