// Finds keys among the chains of a frame.

const SEARCH_RESULTS = 6;
const SEARCH_CHARACTERS = 270000; // more than any key, however it is escaped

// "exact" if the text is the key, quoted or not; "part" if the key is a string that holds it. Of a
// key that was cut, only the two ends can be compared.
function matchKey({ literal, ends }, text, escaped) {
  const isKey = (whole) =>
    ends ? whole.startsWith(ends[0]) && whole.endsWith(ends[1]) : whole === literal;
  if ([text, text.trim(), `"${escaped}"`].some(isKey)) return "exact";
  if (literal.startsWith('"') && (literal.includes(text) || literal.includes(escaped)))
    return "part";
}

// Exact matches come first.
function searchKeys(picture, text) {
  const escaped = text.replace(/["\\]/g, "\\$&").replaceAll("\t", "\\t"),
    found = [];
  for (const [name, chain] of picture.chains)
    for (const entry of entriesOf(chain)) {
      const match = matchKey(entry.key, text, escaped);
      if (match) found.push({ name, entry, exact: match === "exact" });
    }
  return found.sort((a, b) => b.exact - a.exact || a.entry.key.id - b.entry.key.id);
}

function describeNoMatch(picture) {
  const hasCutKeys = [...picture.chains.values()].flatMap(entriesOf).some(({ key }) => key.ends);
  return sentences(
    picture.truncated
      ? "No key in the buckets that are drawn matches."
      : "No key in the map at this step matches.",
    hasCutKeys && "Of some very long keys, this page has only the two ends.",
  );
}

function drawSearchResults(found, picture) {
  if (!found.length) return html("li", {}, describeNoMatch(picture));
  const more = found.length - SEARCH_RESULTS;
  return [
    found
      .slice(0, SEARCH_RESULTS)
      .map(({ name, entry }) =>
        html(
          "li",
          {},
          html("code", {}, `${abridged(entry.key.literal)}: ${entry.value}`),
          ` is in ${chainTitle(name)}, slot ${entry.slot} of ${bucketTitle(entry.depth)},`,
          ` with the tophash ${hex(entry.tophash)}`,
        ),
      ),
    more > 0 && html("li", {}, `and ${grouped(more)} more`),
  ];
}
