// The playground's controls. rf_tutorial/browser/playground.py grows the forest.
import { listenToBrush } from "./brush.js";
import { element } from "./dom.js";
import { drawBoxes, drawCurves, drawMark, drawVote } from "./drawing.js";
import { call } from "./python.js";

const MOST_POINTS = 2000;
const form = document.querySelector(".rf-playground");
const controls = form.elements;
const [field, caption, curves, grove] = ["field", "caption", "curves", "grove"].map((name) =>
  form.querySelector(`.rf-${name}`),
);

let points; // Rows of across, up and class; undefined until a pattern has been fetched.
let strokes = []; // How many points there were before each stroke.
let heldOut = [];
let trees = [];
let cursor;
let seed = 0;
let round = 0; // Goes up at each change, so that a forest that is still growing gives way.

const percent = (share) => (share === undefined ? "none" : `${(100 * share).toFixed(1)}%`);
const depth = ({ value, max } = controls.depth) => (value === max ? undefined : Number(value));
const pickedTree = () => trees[form.querySelector("[name=shown]:checked").value];

function say(text) {
  caption.textContent = text;
}

function describe() {
  const tree = pickedTree();
  if (tree) {
    const leaves = `${tree.boxes.length} ${tree.boxes.length === 1 ? "leaf" : "leaves"}`;
    const key = "A larger dot was drawn more often; a cross is out of bag.";
    const error = percent(tree.tree_error);
    return `Tree ${trees.indexOf(tree) + 1}: ${leaves}, and ${error} test error alone. ${key}`;
  }
  if (points?.length === 0) return "Drag on the square to paint points, in two colours or three.";
  if (trees.length < controls.trees.value) return "Growing…";
  const voters = trees.length === 1 ? "One tree" : `The vote of ${trees.length} trees`;
  const full = points.length >= MOST_POINTS ? " The square is full: undo, or clear it." : "";
  return `${voters} on ${points.length / 2} training points. Pale is unsure.${full}`;
}

function draw() {
  const [tree, latest] = [pickedTree(), trees.at(-1)];
  if (tree) drawBoxes(field, tree.boxes);
  else drawVote(field, latest?.vote);
  for (const [i, point] of (points ?? []).entries()) {
    const count = tree?.counts[i] ?? 1;
    if (!heldOut[i]) drawMark(field, point, count ? "dot" : "cross", count || 1);
    else if (controls.showTest.checked) drawMark(field, point, "ring");
  }
  if (cursor) drawMark(field, [...cursor, controls.brush.value], "ring", 16);
  drawCurves(curves, trees, controls.trees.valueAsNumber);
  controls.oob.value = latest ? percent(latest.oob_error) : "–";
  controls.test.value = latest ? percent(latest.test_error) : "–";
  controls.undo.disabled = !strokes.length;
  controls.fresh.disabled = !controls.pattern.value;
}

function plant(tree) {
  const picture = element("canvas", { width: 96, height: 96 });
  drawBoxes(picture, tree.boxes);
  const choice = { type: "radio", name: "shown", value: trees.length };
  choice.ariaLabel = `Tree ${trees.push(tree)}`;
  grove.append(element("label", { title: choice.ariaLabel }, element("input", choice), picture));
}

// Clears the forest, and tells any that is still growing to give way.
function fell() {
  trees = [];
  form.querySelector(".rf-all input").checked = true;
  for (const label of grove.querySelectorAll("label:not(.rf-all)")) label.remove();
  for (const [name, text] of Object.entries({ trees: controls.trees.value, depth: depth() })) {
    controls[name].nextElementSibling.textContent = text ?? "no limit";
    controls[name].ariaValueText = text ?? "no limit";
  }
  return ++round;
}

async function grow() {
  const mine = fell();
  const ask = async (name, args) => {
    const answer = await call(`playground.${name}`, args, (note) => mine === round && say(note));
    if (mine !== round) throw new Error("superseded");
    return answer;
  };
  controls.retry.hidden = true;
  try {
    say(describe());
    const pattern = controls.pattern.value;
    points ??= pattern ? await ask("make_points", { pattern, seed }) : [];
    if (points.length) {
      const [max_features, bootstrap] = [
        Number(controls.columns.value),
        controls.bootstrap.checked,
      ];
      heldOut = await ask("start", { points, max_depth: depth(), max_features, bootstrap });
    }
    say(describe());
    draw();
    while (mine === round && points.length && trees.length < controls.trees.value) {
      plant(await ask("add_tree"));
      draw();
      // The first trees change the vote most, so they come slowly enough to watch.
      await new Promise((resume) => setTimeout(resume, 300 / trees.length));
    }
    if (mine === round) say(describe());
  } catch (error) {
    if (mine !== round) return;
    say(`Python stopped working: ${error.message}.`);
    controls.retry.hidden = false;
  }
}

function startOver(newSeed = 0) {
  [points, strokes, heldOut, seed] = [undefined, [], [], newSeed];
  grow();
}

form.addEventListener("input", ({ target: { name } }) => {
  if (name === "pattern") startOver();
  else if (["trees", "depth", "columns", "bootstrap"].includes(name)) grow();
  else draw();
  if (name === "shown") say(describe());
});
controls.retry.onclick = grow;
controls.fresh.onclick = () => startOver(seed + 1);
controls.undo.onclick = () => {
  points.length = strokes.pop();
  grow();
};
controls.wipe.onclick = () => {
  controls.pattern.value = "";
  startOver();
};

listenToBrush(field, {
  onStart() {
    if (!points || points.length >= MOST_POINTS) return;
    round++;
    heldOut.length = points.length;
    strokes.push(points.length);
  },
  onDab(places) {
    if (!points || points.length >= MOST_POINTS) return;
    for (const place of places) points.push([...place, Number(controls.brush.value)]);
    draw();
  },
  onEnd: grow,
  onCursor(place) {
    cursor = place;
    draw();
  },
});

grow();
