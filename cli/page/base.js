// What every page and the playground use. A page has all of this folder's files in the order of
// their names, so this one is first. Data reaches the document only as text nodes and attributes.
//
// A *view* draws one command's document. `mapView(root, options)` and its like build their parts
// in `root`, and return a function that shows a document and may be called again with another.
"use strict";

// An integer too large for a JavaScript number is kept as its digits.
const keepDigits = (_, value, context) =>
  Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;
const parseDocument = (text) =>
  JSON.parse(text, /[:,[]-?\d{16}/.test(text) ? keepDigits : undefined);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity))
    if (child !== undefined && child !== null && child !== false) node.append(child);
  return node;
}

const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function replace(node, ...children) {
  node.replaceChildren();
  fill(node, {}, children);
}

const range = (n) => Array.from({ length: n }, (_, i) => i);
const hex = (n, digits = 2) => n.toString(16).padStart(digits, "0");
const withCommas = new Intl.NumberFormat("en");
const grouped = (n) => withCommas.format(n);
const counted = (n, one, many = one + "s") => `${grouped(n)} ${n === 1 ? one : many}`;
const sentences = (...all) => all.filter(Boolean).join(" ");

// Between backquotes, the text is code.
const withCode = (text) =>
  text.split("`").map((part, i) => (i % 2 ? html("code", {}, part) : part));

// Calls `work` at each change while that is quick, and otherwise once the changes pause.
function throttled(work) {
  let timer,
    took = 0;
  const timed = (...args) => {
    const start = performance.now();
    work(...args);
    took = performance.now() - start;
  };
  return (...args) => {
    clearTimeout(timer);
    if (took < 100) timed(...args);
    else timer = setTimeout(timed, 400, ...args);
  };
}

const button = (id, text, click, attributes = {}) =>
  html("button", { id, type: "button", click, ...attributes }, text);

// Unlike `disabled`, this lets a button keep the keyboard's focus.
const setUsable = (node, usable) => node.setAttribute("aria-disabled", !usable);

// A wide table scrolls in its own box, which the keyboard can reach.
function table(headings, rows, kind = "") {
  const row = (tag, cells) =>
    html(
      "tr",
      {},
      cells.map((cell) => html(tag, {}, cell)),
    );
  return html(
    "div",
    { class: "scrolls", tabindex: 0 },
    html(
      "table",
      { class: kind },
      row("th", headings),
      rows.map((cells) => row("td", cells)),
    ),
  );
}

// Keeps a section at the top of the screen. Whatever after it is scrolled to stays clear of it.
function stick(section) {
  section.classList.add("stuck");
  new ResizeObserver(() => {
    section.parentElement?.style.setProperty("--stuck-height", `${section.offsetHeight}px`);
  }).observe(section);
  // WebKit takes a field that lies under the section to be in sight already.
  addEventListener("focusin", ({ target }) => {
    const follows =
      section.parentElement.contains(target) && target.matches(".stuck ~ * :focus-visible");
    if (follows && target.getBoundingClientRect().top < section.getBoundingClientRect().bottom)
      target.scrollIntoView({ block: "nearest" });
  });
  return section;
}

// Too little of it shows to be of use.
const isBelowScreen = (node) => node.getBoundingClientRect().top > innerHeight - 200;

const drawSummary = (subject, facts) => [
  html("p", { class: "subject" }, subject),
  html(
    "dl",
    { class: "facts" },
    Object.entries(facts).map(([name, value]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, value)),
    ),
  ),
];

// The address is what follows the #. Browsers refuse more than some ten changes to it a second, so
// one that comes sooner waits its turn.
const ADDRESS_MILLISECONDS = 125;
let addressWritten = -Infinity,
  addressTimer;

function writeAddress(address) {
  clearTimeout(addressTimer);
  const wait = addressWritten + ADDRESS_MILLISECONDS - performance.now();
  if (wait > 0) {
    addressTimer = setTimeout(writeAddress, wait, address);
    return;
  }
  addressWritten = performance.now();
  try {
    history.replaceState(null, "", `#${address}`);
  } catch {
    // Firefox refuses more than a megabyte. Only input that the command refuses too is so long.
  }
}

// Calls `read` with the address now, and whenever the user changes it.
function followAddress(read) {
  const changed = () => {
    clearTimeout(addressTimer);
    read(location.hash.slice(1));
  };
  addEventListener("hashchange", changed);
  changed();
}

// Runs one of the command's own pages. Its address is its view's place: a step or a rule.
function showPage(view) {
  const data = parseDocument(document.getElementById("data").textContent);
  const show = view(document.querySelector("main"), { moved: writeAddress });
  followAddress((place) => show(data, place));
}
