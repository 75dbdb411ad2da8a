// Short labels for texts that must fit a small box, and still be told apart.

const LABEL_CHARACTERS = 10;

function commonLength(a, b = []) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

// The part of a long text that reaches to where it first differs from the most similar other.
function shorten(characters, differsAt = 0, most = LABEL_CHARACTERS) {
  const { length } = characters,
    part = (from, to) => characters.slice(from, to).join("");
  if (length <= most) return part(0);
  if (differsAt < most - 1) return `${part(0, most - 1)}\u2026`;
  const from = differsAt - 4;
  if (length - from < most) return `\u2026${part(1 - most)}`;
  return `\u2026${part(from, from + most - 2)}\u2026`;
}

// Labels that would be alike are numbered.
function labelsOf(texts, most) {
  const order = range(texts.length).sort((a, b) => (texts[a] > texts[b]) - (texts[a] < texts[b]));
  const sorted = order.map((i) => [...texts[i]]);
  const labels = [],
    sharing = new Map();
  sorted.forEach((text, n) => {
    const differsAt = Math.max(
      commonLength(text, sorted[n - 1]),
      commonLength(text, sorted[n + 1]),
    );
    const label = (labels[order[n]] = shorten(text, differsAt, most));
    if (!sharing.has(label)) sharing.set(label, []);
    sharing.get(label).push(order[n]);
  });
  for (const alike of sharing.values())
    if (alike.length > 1) alike.forEach((i, n) => (labels[i] += ` #${n + 1}`));
  return labels;
}

// For a line of prose: a very long text keeps its two ends.
function abridged(text, most = 200) {
  const characters = [...text];
  return characters.length <= most
    ? text
    : [...characters.slice(0, most / 2), "\u2026", ...characters.slice(-most / 2)].join("");
}
