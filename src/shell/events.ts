import type { GameEventDetails } from '../core/contract.js';

export type GameEvent = {
  [Type in keyof GameEventDetails]: { type: Type; detail: GameEventDetails[Type] };
}[keyof GameEventDetails];

function ancestorsOf(node: Node): Node[] {
  const parent = node.parentNode ?? (node as Partial<ShadowRoot>).host;
  return parent?.nodeType ? [parent, ...ancestorsOf(parent)] : [];
}

const eventFor = ({ type, detail }: GameEvent) =>
  new CustomEvent(type, { detail, bubbles: true, composed: true });

/** Fires an element's events in the order in which they happened, whatever their handlers do. */
export class EventQueue {
  readonly #waiting: GameEvent[] = [];
  #isFiring = false;

  constructor(private readonly element: Element) {}

  fire(...events: GameEvent[]) {
    this.#waiting.push(...events);
    if (this.#isFiring) return;
    this.#isFiring = true;
    const ancestors = ancestorsOf(this.element);
    while (this.#waiting.length > 0) this.#dispatch(this.#waiting.shift()!, ancestors);
    this.#isFiring = false;
  }

  /** Where a handler has removed the element, those who listened above it still hear the rest. */
  #dispatch(event: GameEvent, ancestors: Node[]) {
    const reached = ancestorsOf(this.element);
    const cutOff = this.element.isConnected
      ? []
      : ancestors.filter((node) => !reached.includes(node));
    this.element.dispatchEvent(eventFor(event));
    cutOff[0]?.dispatchEvent(
      Object.defineProperty(eventFor(event), 'target', { value: this.element }),
    );
  }
}
