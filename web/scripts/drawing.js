// The playground's pictures. Places run from 0 to 1, across and up.
import { element } from "./dom.js";

// The first three of rf_tutorial.look.COLORS.
const COLORS = [
  [0, 114, 178],
  [230, 159, 0],
  [0, 158, 115],
];
const tint = (color, strength) => color.map((part) => 255 - strength * (255 - part));
const css = (color) => `rgb(${color.join(" ")})`;

export function drawBoxes(canvas, boxes) {
  const [pen, size] = [canvas.getContext("2d"), canvas.width];
  Object.assign(pen, { strokeStyle: "#22262a", lineWidth: size / 500 });
  for (const [left, bottom, right, top, label] of boxes) {
    const box = [left, 1 - top, right - left, top - bottom].map((length) => length * size);
    pen.fillStyle = css(tint(COLORS[label], 0.5));
    pen.fillRect(...box);
    pen.strokeRect(...box);
  }
}

// `vote` holds each class's share of each pixel, out of 255. A tie is drawn white.
export function drawVote(canvas, vote) {
  const pen = canvas.getContext("2d");
  pen.clearRect(0, 0, canvas.width, canvas.height);
  if (!vote) return;
  const side = Math.sqrt(vote.length / COLORS.length);
  const image = new ImageData(side, side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const shares = [...vote.subarray(3 * pixel, 3 * pixel + 3)];
    const [most, next] = shares.toSorted((a, b) => b - a);
    const color = tint(COLORS[shares.indexOf(most)], (0.5 * (most - next)) / 255);
    image.data.set([...color, 255], 4 * pixel);
  }
  const small = element("canvas", { width: side, height: side });
  small.getContext("2d").putImageData(image, 0, 0);
  pen.drawImage(small, 0, 0, canvas.width, canvas.height);
}

// A mark is a "dot" whose area is its `count`, a "ring" or a "cross".
export function drawMark(canvas, [across, up, label], mark, count = 1) {
  const [pen, size] = [canvas.getContext("2d"), canvas.width];
  const [x, y, radius] = [across * size, (1 - up) * size, (size / 110) * Math.sqrt(count)];
  const color = css(COLORS[label].map((part) => 0.8 * part));
  Object.assign(pen, { fillStyle: color, lineWidth: size / 300 });
  pen.strokeStyle = mark === "dot" ? "white" : color;
  pen.beginPath();
  if (mark === "cross") {
    for (const slope of [radius, -radius]) {
      pen.moveTo(x - radius, y - slope);
      pen.lineTo(x + radius, y + slope);
    }
  } else pen.arc(x, y, radius, 0, 2 * Math.PI);
  if (mark === "dot") pen.fill();
  pen.stroke();
}

export function drawCurves(svg, trees, wanted) {
  const errors = trees.flatMap((tree) => [tree.oob_error ?? 0, tree.test_error]);
  const worst = Math.ceil(10 * Math.max(0.1, ...errors)) / 10;
  svg.querySelector(".rf-worst").textContent = `${Math.round(100 * worst)}%`;
  svg.querySelector(".rf-last").textContent = wanted;
  for (const name of ["oob", "test"]) {
    const points = trees.flatMap(({ [`${name}_error`]: error }, i) => {
      return error === undefined ? [] : [(250 * i) / (wanted - 1 || 1), 110 * (1 - error / worst)];
    });
    // The first point comes twice, so that one tree alone shows as a dot.
    svg.querySelector(`.rf-${name}`).setAttribute("points", [...points.slice(0, 2), ...points]);
  }
}
