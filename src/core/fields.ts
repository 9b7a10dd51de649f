export type Fields = Record<string, unknown>;

/** Lets the fields of an unchecked value be read. What is no object has none of ours. */
export const fieldsOf = (value: unknown) => Object(value) as Fields;
