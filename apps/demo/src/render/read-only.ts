type Method = (...args: never[]) => unknown

/** An object as the view may see it: read-only all the way down, and without the methods that change it. */
export type ReadOnly<T> = T extends readonly (infer Item)[]
  ? readonly ReadOnly<Item>[]
  : T extends object
    ? { readonly [Key in keyof T as T[Key] extends Method ? never : Key]: ReadOnly<T[Key]> }
    : T
