import type { BrowserStorage } from './browser-storage.js'

/** Whether the browser will keep what is stored. Safari clears a site that has gone unvisited for seven days. */
export class Persistence {
  /** The browser has refused, and no backup has been saved since. */
  needsBackup = false
  readonly #browser: BrowserStorage
  #hasAsked = false

  constructor(browser: BrowserStorage) {
    this.#browser = browser
  }

  /** Asks once a visit, as a browser can change its answer for a site that is used often. */
  async ask(): Promise<void> {
    if (this.#hasAsked) return
    this.#hasAsked = true
    this.needsBackup = !(await this.#browser.persist())
  }
}
