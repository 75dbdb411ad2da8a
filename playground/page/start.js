// Puts the playground together: the tabs, the lessons, and the state that the address holds.

const TABS = {
  slice: { title: "Programs", pane: slicePane },
  map: { title: "Maps", pane: mapPane },
  string: { title: "Strings", pane: stringPane },
  growth: { title: "Growth", pane: growthPane },
};

function buildPlayground(app) {
  const notice = html("p", { id: "address-notice", class: "warning", role: "alert" });
  const lesson = html("section", { id: "lesson" });
  const tabs = Object.entries(TABS).map(([view, { title, pane }]) => {
    const root = html("div", { id: `${view}-pane` });
    const open = () => {
      app.change({ view });
      showState();
    };
    return { view, root, show: pane(root, app), tab: button(`${view}-tab`, title, open) };
  });
  const links = Object.entries(LESSONS).map(([name, { title }]) =>
    html("a", { href: `#open=${name}`, "data-lesson": name }, title),
  );

  const list = document.getElementById("lessons");
  // By view: what the user had entered before a lesson took its place, and what the lesson put there.
  const displaced = {},
    taught = {};

  // A lesson shows only with its own view.
  function showLesson() {
    const { lesson: name, view } = app.state;
    lesson.hidden = LESSONS[name]?.state.view !== view;
    if (!lesson.hidden) {
      const restore = () => closeLesson(displaced[view]);
      const buttons = [
        displaced[view] && button("restore", "Bring back my input", restore),
        button("close-lesson", "Close", () => closeLesson()),
      ];
      replace(lesson, drawLesson(app, buttons));
      list.open = false;
    }
    for (const link of links)
      link.setAttribute("aria-current", !lesson.hidden && link.dataset.lesson === name);
  }

  function openLesson(name) {
    const parts = lessonParts(app, name),
      { view } = parts;
    const inputOf = (state) =>
      JSON.stringify({ ...partsOfView(state, view), at: "", buckets: "", step: "", rule: "" });
    if (![START, taught[view] ?? START].map(inputOf).includes(inputOf(app.state)))
      displaced[view] = partsOfView(app.state, view);
    taught[view] = parts;
    app.change(parts);
    showState();
  }

  function closeLesson(restored) {
    if (restored) delete displaced[app.state.view];
    app.change({ ...restored, lesson: "" });
    showState();
    tabs.find(({ view }) => view === app.state.view).tab.focus();
  }

  function showState() {
    replace(notice);
    showLesson();
    for (const { view, root, tab } of tabs) {
      root.hidden = view !== app.state.view;
      tab.setAttribute("aria-pressed", !root.hidden);
    }
    tabs.find(({ root }) => !root.hidden).show();
  }

  // #open=NAME stands for a lesson's state, and is replaced by it.
  function showAddress(address) {
    const opened = new URLSearchParams(address).get("open");
    if (Object.hasOwn(LESSONS, opened)) return openLesson(opened);
    const { state, unknown } = readAddress(address);
    for (const [part, known] of [
      ["view", TABS],
      ["lesson", LESSONS],
    ])
      if (state[part] !== START[part] && !Object.hasOwn(known, state[part])) {
        unknown.push(`${part}=${state[part]}`);
        state[part] = START[part];
      }
    app.state = state;
    showState();
    if (unknown.length)
      replace(
        notice,
        `This part of the address means nothing here: ${unknown.join(", ").slice(0, 200)}`,
      );
  }

  replace(
    document.getElementById("tabs"),
    tabs.map(({ tab }) => tab),
  );
  list.append(html("nav", { class: "buttons", "aria-label": "Lessons" }, links));
  list.open = isWide();
  replace(
    document.querySelector("main"),
    notice,
    lesson,
    tabs.map(({ root }) => root),
  );
  followAddress(showAddress);
}

async function startPlayground() {
  const app = {
    state: { ...START },
    change(parts) {
      writeAddress(addressOf(Object.assign(app.state, parts)));
    },
  };
  try {
    app.run = await startEngine();
  } catch (error) {
    return replace(
      document.getElementById("loading"),
      `This browser cannot run WebAssembly: ${error}`,
    );
  }
  buildPlayground(app);
}
