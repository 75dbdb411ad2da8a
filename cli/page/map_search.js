// Finds keys among the chains of a frame.

const SEARCH_RESULTS = 6;
const SEARCH_CHARACTERS = 4096; // more than any key of a film

// The entry whose key is the text, and then those whose key is a string that holds it.
function searchKeys(picture, text) {
  const escaped = text.replace(/["\\]/g, "\\$&"),
    found = [];
  for (const [name, chain] of picture.chains)
    for (const entry of entriesOf(chain)) {
      const { literal } = entry.key;
      const exact = literal === text || literal === `"${escaped}"`;
      const holds =
        literal.startsWith('"') && (literal.includes(text) || literal.includes(escaped));
      if (exact || holds) found.push({ name, entry, exact });
    }
  return found.sort((a, b) => b.exact - a.exact || a.entry.key.id - b.entry.key.id);
}

function drawSearchResults(found, picture) {
  if (!found.length)
    return html(
      "li",
      {},
      picture.truncated
        ? "No key in the buckets that are drawn matches."
        : "No key in the map at this step matches.",
    );
  const more = found.length - SEARCH_RESULTS;
  return [
    found
      .slice(0, SEARCH_RESULTS)
      .map(({ name, entry }) =>
        html(
          "li",
          {},
          html("code", {}, `${entry.key.literal}: ${entry.value}`),
          ` is in ${chainTitle(name)}, slot ${entry.slot} of ${bucketTitle(entry.depth)}`,
        ),
      ),
    more > 0 && html("li", {}, `and ${grouped(more)} more`),
  ];
}
