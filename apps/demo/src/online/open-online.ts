import type { BrowserStorage } from '../storage/browser-storage.js'
import type { Online } from './online.js'

/** The board that the server has named in the page. A static host names none, and its code is then not loaded. */
export async function openOnline(browser: BrowserStorage): Promise<Online | undefined> {
  const url = document.querySelector<HTMLMetaElement>('meta[name="deadbolt-board"]')?.content
  if (!url) return undefined
  // The game is whole without it.
  const loaded = await import('./online.js').catch(() => undefined)
  return loaded?.Online.open(url, browser)
}
