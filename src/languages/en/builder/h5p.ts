export const h5p = {} as const;
