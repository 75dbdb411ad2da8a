// The controls that move through a run: buttons, a slider and the arrow keys. Its places are
// numbered from 0.

const PLAY_MILLISECONDS = { plain: 220, slow: 900 };

//   prefix       begins the id of each part
//   go(i)        shows a place
//   isSlow(i)    Play lingers there
//   jumps        more buttons, by id: each has a `text`, a `title` and a `target()`, -1 for none
//   picture      what is announced at each step, and must be on the screen
//   tools, chart join the controls, and lie behind the slider
function makeStepper({ prefix = "", go, isSlow, jumps, picture, tools, chart }) {
  let current, last, timer;

  const moves = {
    first: { text: "Start", target: () => 0 },
    back: { text: "Back", title: "Left arrow", target: () => current - 1 },
    next: { text: "Next", title: "Right arrow", target: () => current + 1 },
    ...jumps,
    last: { text: "End", target: () => last },
  };
  const buttons = Object.entries(moves).map(([id, { text, title, target }]) => ({
    target,
    node: button(prefix + id, text, () => moveTo(target()), { title }),
  }));
  const play = button(`${prefix}play`, "Play", togglePlay, { class: "primary play" });
  const cursor = html("div", { class: "cursor" });
  const position = html("span", { id: `${prefix}position`, class: "position soft" });
  const slide = throttled(() => moveTo(Number(slider.value)));
  const slider = html("input", { type: "range", min: 0, "aria-label": "Step", input: slide });
  const controls = html(
    "section",
    { id: `${prefix}controls`, class: "controls" },
    tools,
    html(
      "div",
      { class: "stepper" },
      html(
        "div",
        { class: "buttons" },
        play,
        buttons.map(({ node }) => node),
      ),
      html("div", { id: `${prefix}timeline`, class: "timeline" }, chart, cursor, slider),
      position,
    ),
  );

  const exists = (i) => i >= 0 && i <= last;
  const isOnShow = () => !controls.closest("[hidden], [inert]");

  function setPlaying(playing) {
    clearTimeout(timer);
    timer = undefined;
    play.textContent = playing ? "Pause" : "Play";
    picture.setAttribute("aria-live", playing ? "off" : "polite");
  }

  function moveTo(i) {
    setPlaying(false);
    if (!exists(i)) return;
    go(i);
    if (isBelowScreen(picture)) picture.scrollIntoView();
  }

  function playFrom(i) {
    if (!isOnShow()) return setPlaying(false);
    moveTo(i);
    if (i === last) return;
    setPlaying(true);
    timer = setTimeout(playFrom, PLAY_MILLISECONDS[isSlow(i) ? "slow" : "plain"], i + 1);
  }

  function togglePlay() {
    if (timer) setPlaying(false);
    else playFrom((current + 1) % (last + 1));
  }

  // Fields, the slider and boxes that scroll have their own use for the arrows.
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!by || modified || !isOnShow() || event.target.closest("input, select, textarea, .scrolls"))
      return;
    event.preventDefault();
    moveTo(current + by);
  });

  function showPlace(place, lastPlace, words) {
    [current, last] = [place, lastPlace];
    setPlaying(false);
    position.textContent = words;
    slider.max = last;
    slider.value = current;
    slider.setAttribute("aria-valuetext", words);
    cursor.style.left = `${(100 * current) / Math.max(1, last)}%`;
    for (const { node, target } of buttons)
      setUsable(node, exists(target()) && target() !== current);
    setUsable(play, last > 0);
  }

  return { controls: stick(controls), showPlace };
}
