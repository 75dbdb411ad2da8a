// Puts the playground together: the tabs, the lessons, and the state that the address holds.

const TABS = {
  slice: { title: "Slices", pane: slicePane },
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

  // A lesson shows only with its own view.
  function showLesson() {
    const { lesson: name, view } = app.state;
    lesson.hidden = LESSONS[name]?.state.view !== view;
    if (!lesson.hidden) replace(lesson, drawLesson(LESSONS[name], closeLesson));
    for (const link of links)
      link.setAttribute("aria-current", !lesson.hidden && link.dataset.lesson === name);
  }

  function closeLesson() {
    app.change({ lesson: "" });
    showLesson();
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
    if (Object.hasOwn(LESSONS, opened)) {
      app.state = lessonState(app, opened);
      app.change({});
      return showState();
    }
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
  const list = document.getElementById("lessons");
  list.append(html("nav", { class: "buttons", "aria-label": "Lessons" }, links));
  list.open = matchMedia("(min-width: 701px)").matches;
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
