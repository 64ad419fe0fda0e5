// Figures and tables that are wider than the screen.
import { button, element } from "./dom.js";

const whenResized = (target, update) => new ResizeObserver(update).observe(target);

// A figure that had to shrink can be shown at full size, and then scrolls sideways.
function offerToEnlarge(figure) {
  const toggle = button("Enlarge", enlarge, "rf-button rf-enlarge");
  function enlarge() {
    toggle.textContent = figure.classList.toggle("rf-enlarged") ? "Shrink to fit" : "Enlarge";
  }
  function update() {
    const image = figure.querySelector("img");
    const fullWidth = image.getAttribute("width") ?? image.naturalWidth;
    toggle.hidden = figure.clientWidth > 0.75 * fullWidth;
    if (toggle.hidden && figure.matches(".rf-enlarged")) enlarge();
  }
  figure.addEventListener("click", ({ target }) => {
    if (target.matches("img") && !toggle.hidden) enlarge();
  });
  figure.addEventListener("load", update, { capture: true });
  figure.after(toggle);
  whenResized(figure, update);
}

function showThatItScrolls(table) {
  const hint = element("div", { className: "rf-scroll-hint" }, "Scroll sideways for more →");
  table.before(hint);
  whenResized(table, () => {
    hint.hidden = table.scrollWidth <= table.clientWidth + 1;
    table.tabIndex = hint.hidden ? -1 : 0;
  });
}

const figures = ".rf-slider, .cell-output-display:has(img):not(:has(.rf-slider))";
document.querySelectorAll(figures).forEach(offerToEnlarge);
document.querySelectorAll("main table").forEach(showThatItScrolls);
