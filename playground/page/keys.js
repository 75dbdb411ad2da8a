// Turns what is typed or pasted into the map's field into the words of an action (cli/map/script.h).
//
// The field writes an entry as a dump or Go does, 7:21, and a run of keys as 0..49. An action
// writes those 7=21 and 0:50. Addresses hold actions, so only the field's spelling may ever change.

const KEYS_HELP = {
  int: "`7` is a key, `7:21` a key and its value, and `0..49` fifty keys.",
  string: '`ant` is a key, `ant:3` a key and its value, and `"two words"` one key. Or paste prose.',
};

// As Go prints a map, or writes one or a list.
const unwrapped = (text) =>
  text
    .match(/^(?:map)?\[(.*)\]$|^\{(.*)\}$/s)
    ?.slice(1)
    .join("") ?? text;

// 1,024 is one number, but 1,2,3 and 100,200,300 are lists, and so is the middle of 1:10,200:2.
function withoutThousands(run) {
  const isOneNumber = (part) => /^\d{1,3}(,\d{3})+,?$/.test(part) && /^\d\d?,|,0/.test(part);
  return run
    .split(":")
    .map((part, i, { length }) =>
      (i === 0 || i === length - 1) && isOneNumber(part) ? part.replace(/,(?=\d)/g, "") : part,
    )
    .join(":");
}

function integerEntries(text) {
  const words = text
    .replace(/\s+/g, " ")
    .replace(/ ?[:=] ?/g, ":")
    .replace(/ ?(\.\.\.?|\u2026) ?/g, "..")
    .replaceAll("\u2212", "-")
    .replace(/[\d,:]+/g, withoutThousands)
    .split(/[ ,;]/);
  return words.filter(Boolean).map((word) => {
    const [, key, value] = word.match(/^(.[^:]*)(?::(.*))?$/);
    const [, first, last] = key.match(/^(\d{1,9})\.\.(\d{1,9})$/) ?? [];
    return { key: first && +first <= +last ? `${first}:${+last + 1}` : key, value };
  });
}

const PUNCTUATION = String.raw`\s.,;:!?"'\x60()[\]{}*_\u2018-\u201f\u00ab\u00bb\u2026\u00a1\u00bf`;
const WORD = new RegExp(`[^${PUNCTUATION}](.*[^${PUNCTUATION}])?`, "su");
const LIST_ITEM = /[\s,]*("(?:[^"\\]|\\.)*"|`[^`]*`|[^\s,"`]+?)(?: ?[:=] ?(-?\d+))?(?=[\s,]|$)/guy;

const isQuoted = (word) => /^["`]/.test(word);
const asLiteral = (word) =>
  word[0] === '"' ? word : JSON.stringify(word[0] === "`" ? word.slice(1, -1) : word);

// A list is words and Go literals, each perhaps with a value. Gives undefined for prose, which has
// stray quotes or punctuation, or speech such as "Hello," among its words.
function listedEntries(text) {
  const items = [...text.matchAll(LIST_ITEM)];
  const rest = text.slice(items.reduce((length, [whole]) => length + whole.length, 0));
  const bare = items.filter(([, key]) => !isQuoted(key));
  const isProse =
    /[^\s,]/.test(rest) ||
    bare.some(([, key]) => key.match(WORD)?.[0] !== key || key.includes("\u2014")) ||
    (bare.length > 0 && items.some(([, key]) => /^".*\w[.,!?]"$/.test(key)));
  return isProse ? undefined : items.map(([, key, value]) => ({ key, value }));
}

const proseEntries = (text) =>
  text
    .split(/[\s\u2014"\u201c\u201d]|,(?!\d{3})/)
    .flatMap((word) => word.match(WORD)?.[0] ?? [])
    .map((key) => ({ key }));

const stringEntries = (text) =>
  (listedEntries(text) ?? proseEntries(text)).map(({ key, value }) => ({
    key: value || isQuoted(key) ? asLiteral(key) : key,
    value,
  }));

// Gives {action} or {error}. Only a put has a use for values.
function actionOf(verb, typed, type) {
  const text = unwrapped(typed.trim());
  if (/^"[^"]*": ?"|^-?\d+: ?"/.test(text))
    return { error: "A value here is an integer. For a map of any other type, write a program." };
  const words = (type === "int" ? integerEntries : stringEntries)(text).map(({ key, value }) =>
    verb === "put" && value !== undefined ? `${key}=${value}` : key,
  );
  return { action: [verb, ...words].join(" ") };
}

// An action in the field's spelling.
const spelled = (action, type) =>
  type === "int"
    ? action.replace(/\b(\d+):(\d+)/g, (_, lo, hi) => `${lo}..${hi - 1}`).replaceAll("=", ":")
    : action.replace(/"=(?=-?\d)/g, '":');
