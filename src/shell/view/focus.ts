import { useLayoutEffect } from 'preact/hooks';

/** Each scene marks one element with `data-arrival`, to take the focus on arrival. */
export function focusArrival(root: ShadowRoot) {
  const arrival = root.querySelector<HTMLElement>('[data-arrival]');
  // Left to the browser, a button at the foot would scroll the new screen's top out of sight.
  arrival?.focus({ preventScroll: true });
  root.querySelector('.top-bar')?.scrollIntoView?.({ block: 'nearest' });
  if (arrival?.localName === 'input') arrival.scrollIntoView?.({ block: 'nearest' });
}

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
