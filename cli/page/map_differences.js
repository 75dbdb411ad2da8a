// Where this map differs from Go's: [what, in Go, in gobits].

const DIFFERENCES = [
  [
    "Tophash",
    "Eight bytes at the start of each bucket, compared one by one.",
    "Each chain has a 16-byte head, in an array apart from the slots. It holds the first bucket's eight tophashes and the first four of overflow, which are compared all at once.",
  ],
  [
    "Special tophashes",
    "0 to 4 mean empty or evacuated.",
    "0 means free. No value stands for evacuated.",
  ],
  [
    "A miss",
    "Reads on along the chain, until a tophash says that the rest is empty.",
    "Ends at the head, unless a tophash there matches or the chain has more than four slots of overflow.",
  ],
  [
    "Slots",
    "Eight keys, then eight values.",
    "Each key beside its value, when that needs no padding.",
  ],
  [
    "Overflow buckets",
    "Eight slots, which stay linked when they empty.",
    "Two halves of four slots. Each comes from the map's pool when it is needed, and goes back when it empties.",
  ],
  [
    "Evacuation",
    "A write moves its own old chain and one more.",
    "A table of up to 8 chains doubles within one insert. In a larger one that insert moves nothing, and each later write moves the next 8 old chains, in order.",
  ],
  [
    "X and Y",
    "Entries are packed from slot 0.",
    "First-bucket entries keep their slots, and overflow entries fill the holes.",
  ],
  [
    "Doubling",
    "A new array.",
    "A large table is extended where it lies, if the allocator can do that. Then an old chain and its X are the same memory.",
  ],
  [
    "Same-size growth",
    "A new array. Doubling waits until it is over.",
    "Chains are packed in place. Doubling may interrupt it.",
  ],
  ["NaN keys", "In a random chain.", "In buckets of their own, apart from the chains."],
  ["Loops", "The collector keeps old arrays alive for them.", "They need no collector."],
];

const drawDifferences = () => [
  html("h2", {}, "Where this map differs from Go's"),
  html(
    "p",
    { class: "soft" },
    "Like Go's bucket map, up to Go 1.23, it has 2^B chains of 8-slot buckets and doubles past load 6.5. ",
    "Go 1.24 moved to Swiss tables, which have no overflow chains and no evacuation.",
  ),
  table(["", "Go", "gobits"], DIFFERENCES, "prose"),
];
