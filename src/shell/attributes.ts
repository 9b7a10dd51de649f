import { signal } from '@preact/signals';
import { attributeName, readOption, type Options } from '../core/options.js';

/** An element's options and language as they stand. Views that read them follow their changes. */
export class Attributes {
  readonly #revision = signal(0);
  /** The nearest `lang` at or above the element. */
  readonly lang = signal('');

  constructor(
    private readonly element: Element,
    private readonly options: Options,
  ) {}

  /** The value that the attribute gives, if it gives a usable one. */
  given(property: string): unknown {
    void this.#revision.value;
    return readOption(this.options[property]!, this.element.getAttribute(attributeName(property)));
  }

  value(property: string): unknown {
    return this.given(property) ?? this.options[property]!.default;
  }

  refresh() {
    this.#revision.value = this.#revision.peek() + 1;
    this.lang.value = nearestLang(this.element);
  }
}

function nearestLang(element: Element | undefined): string {
  if (!element) return '';
  const lang = element.closest('[lang]:not([lang=""])')?.getAttribute('lang')?.trim();
  const root = element.getRootNode();
  // A link that is out of the page is a root with a `host` too.
  return (
    lang ??
    (root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? nearestLang((root as ShadowRoot).host) : '')
  );
}
