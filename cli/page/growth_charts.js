// The growth view's charts. Each draws the rules over one another.

const CHART = { width: 580, height: 300, left: 64, right: 26, top: 10, bottom: 48 };
const short = (n) => n.toLocaleString("en", n < 1e5 ? {} : { notation: "compact" });

function linearAxis(title, least, most, step, label = short) {
  return {
    title,
    label,
    place: (v) => (v - least) / (most - least),
    ticks: range(Math.floor((most - least) / step) + 1).map((i) => least + i * step),
  };
}

function logAxis(title, most) {
  const bits = Math.max(1, Math.ceil(Math.log2(most))),
    stride = Math.ceil(bits / 7);
  return {
    title,
    label: short,
    place: (v) => Math.log2(v) / bits,
    ticks: range(Math.floor(bits / stride) + 1).map((i) => 2 ** (i * stride)),
  };
}

function chart(title, text, x, y, series, dots) {
  const { width, height, left, right, top, bottom } = CHART,
    floor = height - bottom;
  const px = (v) => left + x.place(v) * (width - left - right);
  const py = (v) => floor - y.place(v) * (floor - top);
  const label = (attributes, words) =>
    svg("text", { "text-anchor": "middle", ...attributes }, words);
  const plot = ([rule, points]) =>
    svg(
      "g",
      { class: "series", "data-rule": rule },
      svg("polyline", {
        points: points.map(([a, b]) => `${px(a).toFixed(1)},${py(b).toFixed(1)}`).join(" "),
      }),
      dots &&
        points.length < 150 &&
        points.map(([a, b]) =>
          svg(
            "circle",
            { cx: px(a), cy: py(b), r: 3 },
            svg("title", {}, `${rule}: ${grouped(a)}, ${grouped(b)}`),
          ),
        ),
    );
  return html(
    "section",
    {},
    html("h2", {}, title),
    html(
      "p",
      { class: "rule-names" },
      series.map(([rule]) => html("span", { "data-rule": rule }, rule)),
    ),
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title },
      x.ticks.map((v) => [
        svg("path", { class: "grid", d: `M${px(v)} ${top}V${floor}` }),
        label({ x: px(v), y: floor + 20 }, x.label(v)),
      ]),
      y.ticks.map((v) => [
        svg("path", { class: "grid", d: `M${left} ${py(v)}H${width - right}` }),
        label({ x: left - 7, y: py(v) + 4, "text-anchor": "end" }, y.label(v)),
      ]),
      label({ x: (left + width - right) / 2, y: height - 4 }, x.title),
      series.map(plot),
    ),
    html("p", { class: "soft" }, text),
  );
}

function runCharts(rules) {
  const { to } = rules[0];
  const largest = Math.max(...rules.map((rule) => rule.caps.at(-1))),
    tick = 2 ** Math.ceil(Math.log2(largest / 6));
  const stairs = (rule) =>
    [{ old_cap: 0, cap: rule.cap }, ...rule.steps].flatMap((s) => [
      [s.old_cap, s.cap],
      [Math.min(s.cap, to), s.cap],
    ]);
  const factors = rules.map((rule) => [
    rule.rule,
    rule.steps.filter((s) => s.old_cap).map((s) => [s.old_cap, s.cap / s.old_cap]),
  ]);
  const steepest = Math.max(
    2,
    ...factors.flatMap(([, points]) => points.map(([, factor]) => factor)),
  );
  return [
    chart(
      "Capacity as the slice grows",
      "Each step is a new array, and a copy of every element.",
      linearAxis("length", 0, to, Math.ceil(to / 5)),
      linearAxis("", 0, largest, Math.max(1, tick)),
      rules.map((rule) => [rule.rule, stairs(rule)]),
    ),
    chart(
      "Growth factor, after rounding",
      "Rounding up to a size class makes the real factor uneven. " +
        "With pointers, Go 1.22 keeps 8 bytes of a class for a header.",
      logAxis("old capacity", to),
      linearAxis("", 1, steepest + 0.1, Math.ceil(steepest / 2.5) / 4, (v) => `${v}\u00d7`),
      factors,
      true,
    ),
  ];
}

function smoothingCharts(targets) {
  const before = targets["1.17"],
    after = targets["1.18"],
    last = before.length - 1;
  const cliff = before.findIndex((target, cap) => target < before[cap - 1]);
  const easing = after.findIndex((target, cap) => target < 2 * cap) - 1;
  const curves = (value, end) =>
    Object.entries(targets)
      .sort()
      .map(([rule, curve]) => [
        rule,
        curve
          .slice(0, end + 1)
          .map((target, cap) => [cap, value(target, cap)])
          .slice(1),
      ]);
  return [
    chart(
      "Why 1.18 changed the rule: the next capacity, before rounding",
      `Under 1.17 a full slice of ${grouped(cliff - 1)} aims for ` +
        `${grouped(before[cliff - 1])}, but one of ${grouped(cliff)} for only ${grouped(before[cliff])}: the larger ` +
        `slice gets the smaller array. Under 1.18 they aim for ${grouped(after[cliff - 1])} and ${grouped(after[cliff])}.`,
      linearAxis("old capacity", 0, 2 * cliff, cliff / 4),
      linearAxis("", 0, after[2 * cliff], cliff / 2),
      curves((target) => target, 2 * cliff),
    ),
    chart(
      "The step from 2\u00d7 to 1.25\u00d7, before rounding",
      `1.17 drops at once at ${grouped(cliff)}. From ${easing}, ` +
        "1.18 adds (cap + 768) / 4, which is 2\u00d7 there and eases towards 1.25\u00d7.",
      linearAxis("old capacity", 0, last, last / 8),
      linearAxis("", 1, 2.1, 0.25, (v) => `${v}\u00d7`),
      curves((target, cap) => target / cap, last),
    ),
  ];
}
