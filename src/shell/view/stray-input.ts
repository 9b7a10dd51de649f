import { useRef } from 'preact/hooks';

// A slow second tap can't be told from a deliberate one, so layout deals with it: the buttons that
// lead on stand at a screen's foot, and the screens that follow have nothing there that acts.

const SECOND_TAP = { withinMs: 800, withinPixels: 24 };

interface Press {
  readonly scene: string;
  readonly x: number;
  readonly y: number;
  readonly time: number;
  /** Its button isn't at the foot, so anything may take its place. */
  readonly isExposed: boolean;
}

const isSecondTap = (first: Press, { clientX, clientY, timeStamp }: MouseEvent) =>
  first.isExposed &&
  timeStamp - first.time < SECOND_TAP.withinMs &&
  Math.hypot(clientX - first.x, clientY - first.y) < SECOND_TAP.withinPixels;

/**
 * A click handler that drops a press which was meant for the scene before: the second half of a
 * double click, or a second tap where a button within `data-exposed` has just been.
 */
export function useSecondPressGuard(scene: string) {
  const first = useRef<Press>();
  return (event: MouseEvent) => {
    // Keys and screen readers click with a count of 0, and at no place.
    if (event.detail === 0) return;
    const before = first.current;
    if (before && before.scene !== scene && (event.detail > 1 || isSecondTap(before, event))) {
      event.stopPropagation();
    } else if (event.detail === 1) {
      const isExposed = !!(event.target as Element).closest('[data-exposed]');
      const { clientX: x, clientY: y, timeStamp: time } = event;
      first.current = { scene, x, y, time, isExposed };
    }
  };
}

/** Keeps typing, and the keys that press our controls, from the page's shortcuts. */
export function containKey(event: KeyboardEvent) {
  const { key, repeat, target } = event;
  // Tab and Escape stay the page's, for its dialogs.
  const isTyping = (target as Element).localName === 'input' && key !== 'Tab' && key !== 'Escape';
  if (isTyping || key === 'Enter' || key === ' ') event.stopPropagation();
  // A key held down would go on to press whatever the next scene focuses.
  if (repeat && (key === 'Enter' || (key === ' ' && !isTyping))) event.preventDefault();
}
