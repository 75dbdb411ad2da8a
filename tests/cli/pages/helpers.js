// Read before each script that a test runs in a page. They see only what is drawn.
const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter((node) => !node.closest("[hidden]"));
const texts = (selector, root) => all(selector, root).map((node) => node.textContent);
const press = (id) => document.getElementById(id).click();
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

// Each chain as its buckets, each a list of labels or nulls.
const bucketsOf = (chain) =>
  all(".bucket", chain).map((bucket) => [...bucket.children].map((slot) => slot.querySelector("span")?.textContent ?? null));

const lookAtMap = () => ({
  step: texts("#position")[0].split(" ")[1],
  code: texts("#focus h2 code")[0],
  title: texts("#title")[0],
  detail: texts("#detail")[0],
  facts: Object.fromEntries(all("#map-pane .facts div, .single-view .facts div").map((fact) => texts("dt, dd", fact))),
  board: all("#board .chain:not(.spent, .absent)").map((chain) => [
    (chain.matches(".old") ? "old " : "") + chain.firstChild.textContent,
    bucketsOf(chain),
  ]),
  stage: all(".stage .chain").map(bucketsOf),
  bits: all(".stage .chain").map((chain) => texts("mark", chain).join("")),
  tophashes: all(".stage .bucket").map((bucket) => [...bucket.children].map((slot) => slot.firstChild?.textContent)),
  marked: texts(".stage .chosen span, .stage .deleted span"),
  threads: all(".stage path").length,
  hash: texts(".hash dd"),
  read: all(".stage .read").length,
  reads: texts(".reads li"),
  ticked: texts("#board .chain:not(.spent) .yielded span"),
  must: texts("#board .chain:not(.spent) .must-come span"),
  may: texts("#board .chain:not(.spent) .may-come span"),
  yielded: texts(".loop code")[0],
});

function everyFrame() {
  press("first");
  const frames = [lookAtMap()];
  while (document.getElementById("next").ariaDisabled !== "true") {
    press("next");
    frames.push(lookAtMap());
  }
  return frames;
}

// What lies outside the screen's width, or is cut off, other than in a table that scrolls.
const overflowing = () =>
  all("main *")
    .filter((node) => node.checkVisibility() && !node.closest(".scrolls *, svg *"))
    .filter((node) => node.getBoundingClientRect().right > innerWidth ||
      (node.matches(".slot, .element, .bar") && node.scrollWidth > node.clientWidth + 1))
    .map((node) => node.outerHTML.slice(0, 80));

// The texts that are printed over one another, among those that are placed by hand or squeezed.
function overlapping() {
  const boxes = all(":is(header, .summary, .controls, #compared) *").filter((node) => node.checkVisibility()).flatMap((node) =>
    [...node.childNodes].filter((child) => child.nodeType === 3).flatMap((text) => {
      const range = new Range();
      range.selectNode(text);
      return [...range.getClientRects()].map((box) => ({ text, box }));
    }));
  const shared = (a, b, from, to) => Math.min(a.box[to], b.box[to]) - Math.max(a.box[from], b.box[from]);
  return boxes.flatMap((a, i) => boxes.slice(0, i)
    .filter((b) => a.text !== b.text && shared(a, b, "left", "right") > 1 && shared(a, b, "top", "bottom") > 6)
    .map((b) => [a.text.data, b.text.data]));
}

// It is on the screen, and nothing lies over it but a text area.
function isInSight(node) {
  const { top, bottom, left, right } = node.getClientRects()[0];
  const isOnTop = (y) => {
    const over = document.elementFromPoint((left + right) / 2, y);
    return node.contains(over) || (over?.matches("textarea") && over.parentElement.contains(node));
  };
  return Boolean(isOnTop(top + 3) && isOnTop(bottom - 3));
}

// For each thread of a split, the keys of the slots that it touches, in order.
function keysAlongThreads() {
  const [origin] = all(".stage").map((stage) => stage.getBoundingClientRect());
  const slots = all(".stage .slot").map((slot) => [texts("span", slot)[0], slot.getBoundingClientRect()]);
  return all(".stage path").map((path) => {
    const points = Array.from({ length: 201 }, (_, i) => path.getPointAtLength((path.getTotalLength() * i) / 200));
    const touches = (box) => points.some(({ x, y }) =>
      x + origin.x > box.left - 0.5 && x + origin.x < box.right + 0.5 && y + origin.y > box.top - 0.5 && y + origin.y < box.bottom + 0.5);
    return slots.filter(([, box]) => touches(box)).map(([key]) => key);
  });
}

// The texts whose contrast with their background is below WCAG's 4.5.
function faintTexts() {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const linear = (c) => (c <= 10 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
  const behind = (node) => {
    const colour = channels(getComputedStyle(node).backgroundColor);
    return colour[3] === 0 ? behind(node.parentElement) : colour;
  };
  const hasText = (node) => [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
  return all("body *")
    .filter((node) => hasText(node) && node.checkVisibility() && !node.closest("[aria-hidden], [inert]"))
    .flatMap((node) => {
      const ink = getComputedStyle(node)[node.closest("svg") ? "fill" : "color"];
      const [a, b] = [channels(ink), behind(node)].map((colour) => luminance(colour) + 0.05);
      const contrast = Math.max(a / b, b / a);
      return contrast < 4.5 ? [`${node.textContent}: ${contrast.toFixed(2)}`] : [];
    });
}
