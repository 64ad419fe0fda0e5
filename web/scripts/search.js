// Search. The index is written by rf_tutorial/cli/website/search.py.
import { button, element, siteFile } from "./dom.js";

const words = (text) => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

// How early a definition comes when the query is its name. Passages of prose score below 20.
const EXACT = { term: 100, name: 90, member: 80, code: 60 };

function score(entry, query) {
  const asked = query.join(" ");
  if (entry.kind in EXACT) {
    if (entry.name === asked) return EXACT[entry.kind];
    if (entry.kind === "term" && entry.name.startsWith(`${asked} `)) return 70;
    if (entry.name.startsWith(asked)) return 20 + EXACT[entry.kind] / 10;
  }
  if (!query.every((word) => entry.name.includes(word) || entry.body.includes(word))) return 0;
  const mentions = Math.min(entry.body.split(asked).length - 1, 5);
  const points = (entry.kind === "term" ? 4 : 1) + mentions + (entry.name.includes(asked) ? 10 : 0);
  return entry.href.startsWith("internals/") ? points / 4 : points;
}

// The start of a definition, or the part of a passage around the first word of the query.
function excerpt({ kind, text }, [word]) {
  const found = text.toLowerCase().indexOf(word);
  const start = kind in EXACT ? 0 : text.lastIndexOf(" ", found - 60) + 1;
  const shown = `${start ? "…" : ""}${text.slice(start, start + 200)}`;
  const parts = `${shown}${start + 200 < text.length ? "…" : ""}`.split(RegExp(`(${word})`, "i"));
  return parts.map((part, i) => (i % 2 ? element("mark", {}, part) : part));
}

function result(entry, query) {
  const link = element(
    "a",
    { href: siteFile(entry.href), onclick: () => dialog.close() },
    element("strong", {}, entry.title),
    element("small", {}, entry.place),
    element("span", {}, ...excerpt(entry, query)),
  );
  return element("li", {}, link);
}

async function fetchIndex() {
  const entries = await (await fetch(siteFile("search.json"))).json();
  return entries.map((entry) => {
    return { ...entry, name: words(entry.title).join(" "), body: words(entry.text).join(" ") };
  });
}

let index;
async function search() {
  try {
    if (!index) note.textContent = "Loading the index…";
    index ??= fetchIndex();
    const entries = await index;
    // Of `plain.grow` or `forest.predict`, the last part is the name.
    const query = words(input.value.replace(/^\s*[\w.]+\.(?=[a-z])/i, ""));
    const found = (query.length ? entries : [])
      .map((entry) => [score(entry, query), entry])
      .filter(([points]) => points)
      .sort((a, b) => b[0] - a[0]);
    results.replaceChildren(...found.slice(0, 30).map(([, entry]) => result(entry, query)));
    note.textContent = query.length && !found.length ? "No results." : "";
  } catch {
    index = undefined;
    note.textContent = "The index did not load. Check your connection, and type again.";
  }
}

function moveFocus(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [input, ...results.querySelectorAll("a")];
  if (step) {
    event.preventDefault();
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  }
}

async function openFirst(event) {
  event.preventDefault();
  await search();
  results.querySelector("a")?.click();
}

const label = "Search the course";
const input = element("input", { placeholder: label, ariaLabel: label, oninput: search });
const close = button("Close", () => dialog.close());
const note = element("p", { role: "status" });
const results = element("ol");
const dialog = element(
  "dialog",
  { className: "rf-search", ariaLabel: label, closedBy: "any", onkeydown: moveFocus },
  element("form", { onsubmit: openFirst }, input, close),
  note,
  results,
);
Object.assign(input, { autocapitalize: "off", spellcheck: false, enterKeyHint: "search" });
document.body.append(dialog);

function open() {
  dialog.showModal();
  input.select();
  search();
}

for (const place of [".sidebar-header", ".quarto-secondary-nav > div"]) {
  document.querySelector(place).append(button("Search", open, "rf-open-search"));
}
addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.matches("input, textarea, select")) {
    event.preventDefault();
    open();
  }
});
