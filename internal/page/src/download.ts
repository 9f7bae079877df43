/** Some browsers read the file only after the player has agreed to save it. */
const KEEP_URL_MS = 60_000

/** Offers the text as a file to save. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS)
}
