/** An immutable last-in, first-out stack. `null` is the empty one. */
export type Stack<Item> = { readonly top: Item; readonly below: Stack<Item> } | null;

export const push = <Item>(stack: Stack<Item>, item: Item): Stack<Item> => ({
  top: item,
  below: stack,
});

export const pop = <Item>(stack: Stack<Item>): Stack<Item> => stack?.below ?? null;

/** Pops the items one by one, the last pushed first. */
export function* popAll<Item>(stack: Stack<Item>): Generator<Item> {
  for (let rest = stack; rest; rest = pop(rest)) yield rest.top;
}

export const bottomToTop = <Item>(stack: Stack<Item>) => [...popAll(stack)].reverse();

export const stackOf = <Item>(items: readonly Item[]) => items.reduce<Stack<Item>>(push, null);
