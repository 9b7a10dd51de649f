import { useLayoutEffect, useRef } from 'preact/hooks';

/** Each scene marks one element with `data-arrival`, to take the focus on arrival. */
export const focusArrival = (root: ShadowRoot) =>
  root.querySelector<HTMLElement>('[data-arrival]')?.focus();

/**
 * When the scene changes under the player's focus, moves it to the new scene's arrival point. Focus
 * that is elsewhere in the page stays there.
 */
export function useArrivalFocus(root: ShadowRoot, scene: string) {
  // Read while rendering: by the time of the effect, the focused element may be gone.
  const hadFocus = !!root.activeElement;
  useLayoutEffect(() => {
    // Parts of the scene that follow their own signals render just after this one.
    if (hadFocus) queueMicrotask(() => focusArrival(root));
  }, [scene]);
}

/** A click handler that drops the second half of a double click which has changed the scene. */
export function useDoubleClickGuard(scene: string) {
  const firstClickScene = useRef(scene);
  return (event: MouseEvent) => {
    if (event.detail < 2) firstClickScene.current = scene;
    else if (firstClickScene.current !== scene) event.stopPropagation();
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
