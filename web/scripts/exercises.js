// Turns each exercise that NumPy is enough for into an editor, checked by the check on the page.
import { button, element } from "./dom.js";
import { editor, replaceText } from "./editor.js";
import { call, Stopped, stop } from "./python.js";

const KEYS = "Shift+Enter runs. Tab indents; Esc, then Tab, leaves the editor.";
const codeOf = (cell) => cell.querySelector("code.sourceCode").textContent;

// A browser may be set to refuse storage. The editor then works, and forgets.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function makeEditable(cell, check) {
  const blank = codeOf(cell);
  // The last line calls the check by name, so an attempt outlives changes to the rest.
  const key = `rf_tutorial:${location.pathname}:${blank.trim().split("\n").at(-1)}`;
  const area = editor({
    value: stored((storage) => storage.getItem(key)) ?? blank,
    label: `Your code. ${KEYS}`,
    onRun: run,
    onChange: (text) => {
      stored((storage) => (text === blank ? storage.removeItem(key) : storage.setItem(key, text)));
      if (["correct", "idle"].includes(output.dataset.state)) show("", "idle");
    },
  });
  const output = element("pre", { className: "rf-verdict", role: "status" });
  const running = () => output.dataset.state === "running";
  const runButton = button("Run", () => (running() ? stop() : run()), "rf-button rf-primary");
  const reset = button("Start again", () => replaceText(area, blank));

  function show(text, state) {
    output.textContent = text;
    output.dataset.state = state;
    runButton.textContent = running() ? "Stop" : "Run";
  }

  async function run() {
    if (running()) return;
    // An endless loop in another exercise must not hold this one up.
    if (document.querySelector(".rf-verdict[data-state=running]")) stop();
    show("Running…", "running");
    try {
      const given = { check, attempt: area.value };
      const { text, correct } = await call("attempt.run", given, (note) => show(note, "running"));
      show(text, correct ? "correct" : "wrong");
    } catch (error) {
      if (error instanceof Stopped) show("Stopped.", "idle");
      else show(`Python stopped working: ${error.message}. Press Run to try again.`, "wrong");
    }
  }

  // Until there is an attempt, the notebook's own output says what to do.
  if (area.value === blank) show(cell.querySelector(".cell-output")?.textContent.trim(), "idle");
  const bar = element("div", {}, runButton, reset, element("small", {}, KEYS));
  cell.replaceChildren(element("div", { className: "rf-editor" }, area, bar), output);
}

const checks = [...document.querySelectorAll(".rf-check")].map(codeOf);
for (const [i, cell] of document.querySelectorAll(".rf-attempt").entries()) {
  makeEditable(cell, checks[i]);
}
