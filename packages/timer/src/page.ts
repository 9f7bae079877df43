// Declared here so that the package needs neither the DOM's types nor Node's.
interface Page {
  hidden: boolean
  addEventListener(type: string, listener: () => void): void
  removeEventListener(type: string, listener: () => void): void
}

/** Undefined in a worker and in Node. */
export const currentPage = (): Page | undefined => (globalThis as { document?: Page }).document
