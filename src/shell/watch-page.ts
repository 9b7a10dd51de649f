import type { Controller } from './controller.js';

/** Follows the page's language, visibility and storage, until the returned function is called. */
export function watchPage(page: Document, controller: Controller): () => void {
  const languages = new MutationObserver(() => controller.attributes.refresh());
  languages.observe(page, { subtree: true, attributeFilter: ['lang'] });

  const view = page.defaultView;
  const stops = [() => languages.disconnect()];
  function listen(type: string, listener: (event: Event) => void) {
    view?.addEventListener(type, listener, true);
    stops.push(() => view?.removeEventListener(type, listener, true));
  }

  const onVisibility = (event?: Event) =>
    controller.lifecycle.session?.watch(
      event?.type !== 'pagehide' && page.visibilityState !== 'hidden',
    );
  for (const type of ['visibilitychange', 'pagehide', 'pageshow']) listen(type, onVisibility);
  onVisibility();

  // Each of these may follow play in another tab, or on another route.
  const onElsewhere = () => controller.lifecycle.checkStorage();
  for (const type of ['storage', 'pageshow', 'hashchange', 'popstate']) listen(type, onElsewhere);

  return () => stops.forEach((stop) => stop());
}
