// The string view: each rune under the bytes that encode it.

const SHOWN_RUNES = 2048;

function drawRune(r, bytes) {
  const drawByte = (offset) =>
    html(
      "div",
      {},
      html("div", { class: "caption" }, offset),
      html("div", { class: "byte" }, hex(bytes[offset])),
    );
  return html(
    "div",
    { class: r.valid ? "rune" : "rune invalid" },
    html(
      "div",
      { class: "bytes" },
      range(r.width).map((i) => drawByte(r.offset + i)),
    ),
    html(
      "div",
      { class: "glyph" },
      r.text,
      html("div", { class: "caption" }, r.valid ? `U+${hex(r.rune, 4).toUpperCase()}` : "invalid"),
    ),
  );
}

function stringView(root) {
  return ({ ptr, len, valid, literal, bytes, runes }) =>
    replace(
      root,
      html(
        "div",
        { class: "summary" },
        drawSummary("string", {
          ptr,
          len: grouped(len),
          runes: grouped(runes.length),
          "UTF-8": valid ? "valid" : "not valid",
        }),
      ),
      html(
        "section",
        {},
        runes.length <= SHOWN_RUNES
          ? html("h2", {}, html("code", {}, literal))
          : html(
              "p",
              { class: "warning" },
              `Cut at ${grouped(SHOWN_RUNES)} of ${counted(runes.length, "rune")}.`,
            ),
        html(
          "p",
          { class: "soft" },
          "The header is a pointer and a length in bytes. A range loop yields each " +
            "rune with the offset of its first byte; an invalid byte yields U+FFFD and advances by one.",
        ),
        html(
          "div",
          { class: "runes" },
          runes.slice(0, SHOWN_RUNES).map((r) => drawRune(r, bytes)),
        ),
      ),
    );
}
