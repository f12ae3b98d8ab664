/** @type {() => void} */
let draw = () => {};
let pending = false;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

/** Has the page drawn again, once, after the changes of this turn. */
export function redraw() {
  if (pending) return;
  pending = true;
  setTimeout(() => {
    pending = false;
    draw();
  });
}
