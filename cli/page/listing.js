// A text with numbered lines, in a box that scrolls. It can mark a fault, and the line that just ran.

// Any more lines are left as one block, which is quicker to lay out.
const NUMBERED_LINES = 5000;

// The command counts bytes of UTF-8, and JavaScript counts units of UTF-16.
const indexAtByte = (text, offset) =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    new TextEncoder().encode(text).subarray(0, offset),
  ).length;

// Scrolls the box, and never the page.
function scrollWithin(box, node) {
  const outer = box.getBoundingClientRect(),
    inner = node.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    box.scrollTop += inner.top - outer.top - outer.height / 2;
}

// `overlay` lies exactly over the lines.
function makeListing(overlay) {
  const lines = html("div", { class: "lines", "aria-hidden": overlay && true });
  const box = html("div", { class: "listing" }, html("div", {}, lines, overlay));

  // `fault` is an index in the text.
  function showText(text, fault) {
    const texts = text.split("\n");
    if (texts.length > NUMBERED_LINES) texts.push(texts.splice(NUMBERED_LINES).join("\n"));
    let start = 0;
    const drawLine = (line) => {
      const at = fault - start;
      start += line.length + 1;
      if (!(at >= 0 && at <= line.length)) return html("div", {}, line);
      const [word] = line.slice(at).match(/^(\w{1,80}|.|)/u);
      const parts = [line.slice(0, at), html("mark", {}, word), line.slice(at + word.length)];
      return html("div", { class: "faulty" }, parts);
    };
    replace(lines, texts.map(drawLine));
  }

  function showCurrentLine(number) {
    lines.querySelector(".current")?.classList.remove("current");
    lines.children[number - 1]?.classList.add("current");
  }

  function scrollTo(selector) {
    const node = lines.querySelector(selector);
    if (node) scrollWithin(box, node);
  }

  return { box, showText, showCurrentLine, scrollTo };
}
