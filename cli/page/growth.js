// The growth view: the rules side by side, and the bytes of the chosen one.

const SHOWN_GROWTHS = 200;

const drawGrowthCut = (count) =>
  count > SHOWN_GROWTHS &&
  html("p", { class: "warning" }, `Cut at ${SHOWN_GROWTHS} of ${counted(count, "array")}.`);

function drawComparison(rules) {
  const count = Math.max(...rules.map((rule) => rule.steps.length));
  const cell = (step) =>
    step && [
      html("b", {}, grouped(step.cap)),
      " ",
      html(
        "small",
        {},
        `target ${grouped(step.target)}`,
        step.old_cap > 0 && `, ${(step.cap / step.old_cap).toFixed(2)}\u00d7`,
      ),
    ];
  const total = (name, field) => [name, ...rules.map((rule) => grouped(rule[field]))];
  return [
    html("h2", {}, "Each capacity, by rule"),
    table(
      ["new array", ...rules.map(({ rule }) => html("span", { "data-rule": rule }, rule))],
      [
        ...range(Math.min(count, SHOWN_GROWTHS)).map((i) => [
          i + 1,
          ...rules.map((rule) => cell(rule.steps[i])),
        ]),
        total("bytes allocated", "allocated_bytes"),
        total("copied", "copied_bytes"),
        total("wasted", "wasted_bytes"),
      ],
      "numbers",
    ),
    drawGrowthCut(count),
  ];
}

const drawBytes = ({ steps }) => [
  table(
    ["old cap", "target", "cap", "block bytes", "copied bytes", "wasted bytes"],
    steps
      .slice(0, SHOWN_GROWTHS)
      .map((s) =>
        [s.old_cap, s.target, s.cap, s.block_bytes, s.copied_bytes, s.wasted_bytes].map(grouped),
      ),
    "numbers",
  ),
  drawGrowthCut(steps.length),
  html(
    "p",
    { class: "caption" },
    "The target is rounded up to a size class; what no element fits in is wasted. " +
      "The totals also count old arrays and spare capacity.",
  ),
];

// `moved(rule)` reports the user's choice. The function returned takes a document and a rule's name.
function growthView(root, { moved }) {
  const summary = html("div", { class: "summary" }),
    charts = html("div", { class: "charts" }),
    smoothing = html("div", { class: "charts" });
  const compared = html("section", { id: "compared" }),
    bytes = html("div");
  const buttons = html("div", { class: "buttons" });
  fill(root, {}, [
    summary,
    charts,
    compared,
    smoothing,
    html("section", { id: "rules" }, html("h2", {}, "The bytes of one rule"), buttons, bytes),
  ]);

  // The buttons stay as they are, so the one that was pressed keeps the focus.
  function choose(rule) {
    const { to, elem_size, cap } = rule;
    replace(
      summary,
      drawSummary(
        `${counted(to, "append")} of ${counted(elem_size, "byte")}, from cap ${grouped(cap)}`,
        {
          rule: rule.rule,
          "new arrays": grouped(rule.steps.length),
          "bytes allocated": grouped(rule.allocated_bytes),
          copied: grouped(rule.copied_bytes),
          wasted: grouped(rule.wasted_bytes),
        },
      ),
    );
    for (const node of buttons.children)
      node.setAttribute("aria-pressed", node.textContent === rule.rule);
    replace(bytes, drawBytes(rule));
  }

  return (data, name) => {
    const rules = data.rules.toSorted((a, b) => a.rule.localeCompare(b.rule));
    const named = (wanted) => rules.find(({ rule }) => rule === wanted);
    const press = (rule) => () => {
      choose(rule);
      moved(rule.rule);
    };
    replace(charts, runCharts(rules));
    replace(smoothing, smoothingCharts(data.targets));
    replace(compared, drawComparison(rules));
    replace(
      buttons,
      rules.map((rule) => button(undefined, rule.rule, press(rule))),
    );
    choose(named(name) ?? named(data.rule));
    if (name && !named(name))
      summary.append(
        html(
          "p",
          { class: "warning", role: "alert" },
          `There is no rule "${name.slice(0, 40)}" here.`,
        ),
      );
  };
}
