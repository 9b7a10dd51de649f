import { useRef } from 'preact/hooks';
import { gateAt, type Layout } from './layout.js';
import { pageScaleOf, pointIn } from './viewport.js';

/** A mouse that has moved this many pixels with its button down is dragging, not clicking. */
const DRAG_PIXELS = 6;

/** The gate that an event happened in. */
export const gateIn = (event: Event) => {
  const index = (event.target as Element).closest('[data-spot]')?.getAttribute('data-spot');
  return index ? Number(index) : undefined;
};

interface Contact {
  readonly down: PointerEvent;
  readonly scrollLeft: number;
  readonly scrollTop: number;
  dragged: boolean;
}

interface Listeners {
  onClick: (gate: number, event: MouseEvent) => void;
  onHover?: (gate: number | undefined) => void;
}

/** Handlers for the board's box, which tell a press on a gate from a drag or a stray tap. */
export function useBoardPointer(layout: Layout, { onClick, onHover }: Listeners) {
  const contact = useRef<Contact | null>(null);
  const boxOf = (event: Event) => event.currentTarget as HTMLElement;

  function gateUnder(box: HTMLElement, event: MouseEvent) {
    const { x, y } = pointIn(box.querySelector('svg')!, layout, event);
    return gateAt(layout, x, y)?.index;
  }

  function drag(box: HTMLElement, held: Contact, event: PointerEvent) {
    const across = event.clientX - held.down.clientX;
    const down = event.clientY - held.down.clientY;
    if (!held.dragged && Math.hypot(across, down) < DRAG_PIXELS) return;
    if (!held.dragged) box.setPointerCapture(event.pointerId);
    held.dragged = true;
    const scale = pageScaleOf(box);
    box.scrollLeft = held.scrollLeft - across / scale;
    box.scrollTop = held.scrollTop - down / scale;
  }

  return {
    onPointerDown(event: PointerEvent) {
      const { scrollLeft, scrollTop } = boxOf(event);
      // The box itself is hit only on its scroll bars and beside a small drawing.
      const isOurs = event.button === 0 && event.target !== event.currentTarget;
      contact.current = isOurs ? { down: event, scrollLeft, scrollTop, dragged: false } : null;
    },

    onPointerMove(event: PointerEvent) {
      // A finger scrolls the box natively.
      if (event.pointerType === 'touch') return;
      if (contact.current && event.buttons === 1) drag(boxOf(event), contact.current, event);
      else onHover?.(gateIn(event) ?? gateUnder(boxOf(event), event));
    },

    onPointerLeave: () => onHover?.(undefined),

    onClick(event: MouseEvent) {
      // A click that a script or a screen reader makes has no contact of its own.
      const held = event.detail > 0 ? contact.current : null;
      contact.current = null;
      if (held?.dragged) return;
      // Browsers move a tap to whatever is clickable nearby, so go by where the finger landed.
      const gate =
        held?.down.pointerType === 'touch'
          ? gateUnder(boxOf(event), held.down)
          : (gateIn(event) ?? gateUnder(boxOf(event), event));
      if (gate !== undefined) onClick(gate, event);
    },
  };
}
