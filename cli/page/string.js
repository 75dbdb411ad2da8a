// The string page: each rune under the bytes that encode it.

const drawByte = (offset) =>
  html(
    "div",
    {},
    html("div", { class: "caption" }, offset),
    html("div", { class: "byte" }, hex(data.bytes[offset])),
  );

const drawRune = (r) =>
  html(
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

showHeader("", {
  ptr: data.ptr,
  len: grouped(data.len),
  runes: grouped(data.runes.length),
  "UTF-8": data.valid ? "valid" : "not valid",
});
main.append(
  html(
    "section",
    {},
    html("h2", {}, html("code", {}, data.literal)),
    html(
      "p",
      { class: "soft" },
      "The header is a pointer and a length in bytes. A range loop yields each " +
        "rune with the offset of its first byte; an invalid byte yields U+FFFD and advances by one.",
    ),
    html("div", { class: "runes" }, data.runes.map(drawRune)),
  ),
);
