// A text area that indents like a Python editor.
import { element } from "./dom.js";

// Unlike setting `value`, this can be undone.
const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

const lineStart = (area) => area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;

function shiftLines(area, outwards) {
  const { selectionStart: from, selectionEnd: to } = area;
  if (from === to && !outwards) return type("    ");
  const start = lineStart(area);
  const end = `${area.value}\n`.indexOf("\n", Math.max(from, to - 1));
  const lines = area.value.slice(start, end);
  const shifted = outwards ? lines.replace(/^ {1,4}/gm, "") : lines.replace(/^/gm, "    ");
  if (shifted === lines) return;
  area.setSelectionRange(start, end);
  type(shifted);
  if (from !== to) area.setSelectionRange(start, start + shifted.length);
}

function newLine(area) {
  const line = area.value.slice(lineStart(area), area.selectionStart);
  type(`\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? "    " : ""}`);
}

export function editor({ value, label, onRun, onChange }) {
  const area = element("textarea", { value, ariaLabel: label, wrap: "off", spellcheck: false });
  area.autocapitalize = "off";
  area.setAttribute("autocorrect", "off");
  const fit = () => area.setAttribute("rows", area.value.split("\n").length + 1);
  fit();

  // Tab indents only once the reader is editing, so that tabbing down the page passes through.
  let editing = false;
  area.onblur = () => {
    editing = false;
  };
  area.onclick = () => {
    editing = true;
  };
  area.oninput = () => {
    fit();
    onChange(area.value);
  };
  area.onkeydown = (event) => {
    const { key, shiftKey, ctrlKey, metaKey, isComposing } = event;
    if (key !== "Tab" && key !== "Shift") editing = key !== "Escape";
    if (key === "Enter" && (shiftKey || ctrlKey || metaKey)) onRun();
    else if (key === "Enter" && !isComposing) newLine(area);
    else if (key === "Tab" && editing) shiftLines(area, shiftKey);
    else return;
    event.preventDefault();
  };
  return area;
}

export function replaceText(area, text) {
  area.focus();
  area.select();
  type(text);
}
