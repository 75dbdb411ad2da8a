// What every page uses. Data reaches the document only as text nodes and attributes.
"use strict";

// An integer too large for a JavaScript number is kept as its digits.
const data = JSON.parse(document.getElementById("data").textContent, (_, value, context) =>
  Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value,
);
const main = document.querySelector("main");

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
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
const grouped = (n) => n.toLocaleString("en");
const counted = (n, one, many = one + "s") => `${grouped(n)} ${n === 1 ? one : many}`;

function table(headings, rows, kind = "") {
  return html(
    "table",
    { class: kind },
    html(
      "tr",
      {},
      headings.map((text) => html("th", {}, text)),
    ),
    rows.map((row) =>
      html(
        "tr",
        {},
        row.map((cell) => html("td", {}, cell)),
      ),
    ),
  );
}

function showHeader(subject, facts) {
  replace(document.getElementById("subject"), subject);
  replace(
    document.getElementById("facts"),
    Object.entries(facts).map(([name, value]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, value)),
    ),
  );
}
