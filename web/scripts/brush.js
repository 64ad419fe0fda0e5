// Painting on a canvas by mouse, touch or keyboard. Places run from 0 to 1, across and up.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const inside = (place) => place.map((part) => Math.min(Math.max(part, 0.01), 0.99));

export function listenToBrush(canvas, { onStart, onDab, onEnd, onCursor }) {
  let last; // Where the stroke last left paint, while there is a stroke.
  let cursor = [0.5, 0.5];

  // Two points: one will be for training, and one for the test.
  function dab(place) {
    const spray = () => inside(place.map((part) => part + 0.07 * (Math.random() - 0.5)));
    onDab([spray(), spray()]);
    last = place;
  }

  function placeOf({ clientX, clientY }) {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    return inside([(clientX - left) / width, (bottom - clientY) / height]);
  }

  canvas.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    onStart();
    dab(placeOf(event));
  };
  canvas.onpointermove = (event) => {
    const [x, y] = placeOf(event);
    if (last && event.isPrimary && Math.hypot(x - last[0], y - last[1]) > 0.03) dab([x, y]);
  };
  function finish() {
    last = undefined;
    onEnd();
  }
  canvas.onlostpointercapture = finish;

  canvas.onkeydown = (event) => {
    if (event.key in ARROWS) {
      cursor = inside(cursor.map((part, i) => part + 0.05 * ARROWS[event.key][i]));
      onCursor(cursor);
    } else if (event.key === " ") {
      onStart();
      dab(cursor);
      finish();
    } else return;
    event.preventDefault();
  };
  canvas.onblur = () => onCursor(undefined);
}
