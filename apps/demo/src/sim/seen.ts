type Method = (...args: never[]) => unknown

/** An object as the view may see it: read-only all the way down, and without the methods that change it. */
export type Seen<T> = T extends readonly (infer Item)[]
  ? readonly Seen<Item>[]
  : T extends object
    ? { readonly [Key in keyof T as T[Key] extends Method ? never : Key]: Seen<T[Key]> }
    : T
