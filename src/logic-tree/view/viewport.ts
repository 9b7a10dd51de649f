import type { Layout } from './layout.js';

// The board is a box that scrolls natively round one SVG drawing.

/** Clear of the box's edges, and of the zoom buttons at its top. In the box's own pixels. */
const CLEARANCE = { top: 44, other: 12 };

/** How much the page enlarges the box, as slides do with `transform` or `zoom`. */
export const pageScaleOf = (box: HTMLElement) =>
  box.getBoundingClientRect().width / box.offsetWidth || 1;

/** Screen pixels to a unit of the layout. The drawing keeps its proportions within its box. */
export function scaleOf(svg: SVGSVGElement, layout: Layout): number {
  const { width, height } = svg.getBoundingClientRect();
  return Math.min(width / layout.width, height / layout.height);
}

/** A point on the screen, in the layout's units. */
export function pointIn(svg: SVGSVGElement, layout: Layout, { clientX, clientY }: MouseEvent) {
  const { left, top, width, height } = svg.getBoundingClientRect();
  const scale = scaleOf(svg, layout);
  return {
    x: (clientX - left - width / 2) / scale + layout.width / 2,
    y: (clientY - top - height / 2) / scale + layout.height / 2,
  };
}

/** How far to scroll so that `start` to `end` lies between `from` and `to`. */
const overshoot = (start: number, end: number, from: number, to: number) =>
  start < from ? start - from : Math.max(0, end - to);

/** Brings `target` into sight by scrolling `box` alone. `scrollIntoView` would move the page too. */
export function reveal(box: HTMLElement, target: Element, clearance = CLEARANCE) {
  const scale = pageScaleOf(box);
  const wanted = target.getBoundingClientRect();
  const whole = box.getBoundingClientRect();
  const [above, gap] = [clearance.top * scale, clearance.other * scale];
  const left = whole.left + gap;
  const right = whole.left + box.clientWidth * scale - gap;
  let top = whole.top + above;
  let bottom = whole.top + box.clientHeight * scale - gap;

  // Where the window cuts the box off, only the part that shows is any use.
  const windowBottom = box.ownerDocument.documentElement.clientHeight - gap;
  if (Math.min(bottom, windowBottom) - Math.max(top, gap) >= wanted.height) {
    [top, bottom] = [Math.max(top, gap), Math.min(bottom, windowBottom)];
  }
  box.scrollLeft += overshoot(wanted.left, wanted.right, left, right) / scale;
  box.scrollTop += overshoot(wanted.top, wanted.bottom, top, bottom) / scale;
}

/** Focuses a gate of the board within an element, and brings it into sight. */
export function focusGate(within: Element, index: number) {
  const gate = within.querySelector<SVGElement>(`[data-spot="${index}"]`);
  if (!gate) return;
  gate.focus({ preventScroll: true });
  reveal(gate.closest<HTMLElement>('.board-box')!, gate);
  // The page moves only for a gate that no scrolling of the board can bring into the window.
  const { top, bottom } = gate.getBoundingClientRect();
  if (top < 0 || bottom > gate.ownerDocument.documentElement.clientHeight) {
    gate.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
