// Where this map differs from Go's: [what, in Go, in gobits].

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

const drawDifferences = (trace) => [
  html("h2", {}, "Where this map differs from Go's"),
  html(
    "p",
    { class: "soft" },
    "Like Go's bucket map, up to Go 1.23, it has 2^B chains of 8-slot buckets and doubles past load 6.5. ",
    trace.length > 0 && `Here B rose at the counts ${trace.map((rise) => rise.count).join(", ")}. `,
    "Go 1.24 moved to Swiss tables, which have no overflow chains and no evacuation.",
  ),
  table(["", "Go", "gobits"], DIFFERENCES, "prose"),
];
