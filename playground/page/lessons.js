// Each lesson is a short text and a state. Between backquotes, the text is code.
//
// Where a key lands depends on the hash, so a map's lesson names no seed or step. It says which
// frame it `seeks`, and opens on the first seed that has one. A program's may name a step likewise.

const LESSON_SEEDS = 100;

const APPENDING_FUNCTION = `package main

import "fmt"

func grow(s []int) {
	s = append(s, 4)
	s[0] = 100
	fmt.Println("grow:", s)
}

func main() {
	a := make([]int, 3, 4)
	grow(a)
	fmt.Println("main:", a, a[:cap(a)])
}`;

const MAP_EXPERIMENT = `package main

import "fmt"

func main() {
	m := make(map[int]int)
	for i := 0; i < 120; i++ {
		m[i] = i * 3
	}
	fmt.Println(len(m), m[7])
}`;

const LESSONS = {
  overwrite: {
    title: "The append that overwrites",
    state: {
      view: "slice",
      statements: "a := []int{1, 2, 3, 4, 5}\nb := a[1:3]\nb = append(b, 9)",
    },
    text: "`b` has length 2, but its capacity runs to the end of `a`'s array. So `append` finds room, and writes over `a[3]`.",
    task: "Change `a[1:3]` to `a[1:4]`, and then to `a[1:3:3]`. The third index limits the capacity, which makes `append` copy.",
    go: "Go does the same. From Go 1.25 the compiler may start an empty slice in a 32-byte buffer on the stack, so small capacities, and with them which appends share an array, can differ from the heap's, which are shown here.",
  },
  argument: {
    title: "A function that appends",
    state: { view: "slice", statements: APPENDING_FUNCTION },
    seeksStep: ({ statement }) => statement === "s[0] = 100",
    text: "A call copies the slice's header, and not its array. So `grow` writes to the array that `a` points at, but lengthens only its own `s`: `a` sees the 100, and not the 4.",
    task: "Step to the end. Then make `a` with a capacity of 3: `append` copies, and `a` sees neither.",
    go: "Go does the same, which is why a function that appends returns the slice, as `append` itself does.",
  },
  capacities: {
    title: "Why capacities are not powers of two",
    state: { view: "growth", size: "100", cap: "0", to: "2000" },
    text: "`append` first picks a target: twice the old capacity while that is under 256, and then a factor that eases towards 1.25. It then rounds the target's bytes up to one of the allocator's size classes, and keeps every element that fits.",
    task: "Find the first capacity that is above its target. Then try an element size of 8, or of 5, and a starting capacity of 1000.",
    go: "These are the capacities of Go's heap. Up to Go 1.17 the rule changed at 1,024; from Go 1.22, elements with pointers lose 8 bytes of a class to a header; from Go 1.25, the first array may be a stack buffer. The language promises none of it.",
  },
  experiment: {
    title: "When does B rise?",
    state: { view: "slice", statements: MAP_EXPERIMENT },
    text: "A map has 2^B buckets, each a `bmap` of eight slots. One bucket may fill, but from two on the table doubles when the count passes 6.5 a bucket. Under the map's name are the counts at which B rose.",
    task: "Press Next split, and watch `oldbuckets` and `nevacuate`. Then try `make(map[int]int, 120)`, or 1000 keys.",
    go: "Up to Go 1.23, B rises at these same counts, and a debugger shows the `hmap`. Go 1.24's Swiss tables have no B.",
  },
  overflow: {
    title: "Overflow",
    state: { view: "map", do: ["put 0:26"] },
    // No doubling may follow, or the key could leave its overflow bucket.
    seeks: ({ state }, i, frames) =>
      state.overflowed && !state.began && state.B === frames.at(-1).state.B,
    text: "The low B bits of a key's hash choose its chain, and a bucket has eight slots. Chains fill unevenly, so one can get a ninth key while others have room. That key goes into an overflow bucket, of which this map allocates four slots at a time.",
    task: "Look up the key that overflowed, and see both buckets read. Then delete it.",
    go: "Up to Go 1.23, an overflow bucket has all eight slots from the start and stays linked when it empties, and a miss reads on until a tophash says that the rest is empty. Go 1.24's Swiss tables have no overflow buckets: they try another group of slots.",
  },
  doubling: {
    title: "Doubling",
    state: { view: "map", do: ["put 0:110"] },
    seeks: ({ move }) =>
      move?.y &&
      move.size === 16 &&
      move.index > 1 &&
      move.index < 6 &&
      move.old[1]?.filter(Boolean).length > 1,
    text: "Past a load of 6.5 entries a chain, the table doubles, and one more bit of each hash counts. Where that bit is 0 the entry keeps its chain's number (X); where it is 1, it moves up by the old size (Y). Each write splits up to eight old chains, so none pauses for long.",
    task: "Press Next to split each chain in turn, and Back to reach the write that began it.",
    go: "Up to Go 1.23, the table doubles at the same counts, but a write moves at most two old chains, and packs their entries from slot 0. Go 1.24's Swiss tables grow at 7/8 full, one table of at most 1,024 slots at a time.",
  },
  "same-size": {
    title: "Same-size growth",
    state: { view: "map", window: "26", do: ["put 0:260"] },
    seeks: ({ state }, i, frames) =>
      state.began === "same-size" &&
      frames[i + 1]?.state.moves.some((move) => slotCount(move.x) < slotCount(move.old)),
    text: "This map keeps only its latest 26 keys, so it has stopped doubling. But deletes leave holes in first buckets while other entries sit in overflow. Once it has linked as many overflow buckets as it has chains, it packs the chains, at the same size.",
    task: "Press Next to see which chains have anything to pack. Go back, and watch `linked since growth` climb.",
    go: "Up to Go 1.23, emptied overflow buckets stay linked, and freeing them is the point of this growth, which copies the entries to a new array. This map unlinks them at once and counts each new link, so it gets here sooner. Go 1.24's Swiss tables leave tombstones instead.",
  },
  loop: {
    title: "A loop over a changing map",
    state: { view: "map", do: ["put 0:12", "range", "next 4"] },
    text: "This loop has yielded the four ticked entries. The map may change under it: an entry that stays must come exactly once, even if the table doubles, and one that is added may come or not.",
    task: "Delete a key that has no tick, put `20..39`, and press Step loop until the loop ends.",
    go: "Go makes the same promises, but its order differs, and changes on every run. Here the seed fixes it, so that a link repeats it.",
  },
  runes: {
    title: "Bytes and runes",
    state: { view: "string", literal: String.raw`"é e\u0301 € 😀 \xff"` },
    text: "A string is bytes: `len` counts them and `s[i]` is one. A `range` loop decodes UTF-8, and yields runes of one to four bytes. A rune is not always a letter: the second é here is two runes.",
    task: "Write € as `\\xe2\\x82\\xac`, and then take its last byte away.",
    go: "Go decodes exactly so, invalid bytes included. The pointer differs: Go keeps a literal's bytes in read-only memory, and this one is in the page's WebAssembly heap.",
  },
};

const soughtFrame = (app, state) =>
  readFrames(runMap(app, state).document ?? { keys: [], steps: [] }).find(
    LESSONS[state.lesson].seeks,
  );

// The parts of the state that a lesson sets: those of its own view, and no others.
function lessonParts(app, name) {
  const { state, seeks, seeksStep } = LESSONS[name],
    start = { ...partsOfView(START, state.view), ...state, lesson: name };
  if (seeksStep) {
    const { steps } = runProgram(app, start.statements).document;
    return { ...start, at: `${steps.find(seeksStep).number}` };
  }
  for (let seed = 1; seeks && seed <= LESSON_SEEDS; seed++) {
    const seeded = { ...start, seed: `${seed}` },
      frame = soughtFrame(app, seeded);
    if (frame) return { ...seeded, step: frame.name };
  }
  return start;
}

// A link from another release has a seed that was sought under another hash.
function lacksSubject(app) {
  const { seeks, state } = LESSONS[app.state.lesson];
  return Boolean(seeks) && `${app.state.do}` === `${state.do}` && !soughtFrame(app, app.state);
}

// A phone has room for the picture only if the last part waits to be opened.
function drawLesson(app, buttons) {
  const { title, text, task, go } = LESSONS[app.state.lesson];
  const again = html("a", { href: `#open=${app.state.lesson}` }, "Find a seed that does.");
  return [
    html("h2", {}, title, html("span", { class: "buttons" }, buttons)),
    html(
      "p",
      {},
      withCode(text),
      lacksSubject(app) && html("b", {}, " With this seed, the map does not show it. ", again),
    ),
    html("p", {}, html("b", {}, "Try it. "), withCode(task)),
    html(
      "details",
      { open: isWide() ? "" : undefined },
      html("summary", {}, "In real Go."),
      " ",
      withCode(go),
    ),
  ];
}

const isWide = () => matchMedia("(min-width: 701px)").matches;
