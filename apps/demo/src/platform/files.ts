import { element } from './page.js'

export interface Files {
  save(name: string, json: string): void
  /** Opens the file chooser. The listener is not called if it is dismissed. */
  choose(onChosen: (file: Blob) => void): void
}

/** Some browsers read the file only after the player has agreed to save it. */
const KEEP_URL_MS = 60_000

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS)
}

export const browserFiles: Files = {
  save: (name, json) => download(name, 'application/json', json),

  choose(onChosen) {
    const chooser = element('chooser', HTMLInputElement)
    // Choosing the same file again has to count as a change.
    chooser.value = ''
    chooser.onchange = () => {
      if (chooser.files?.[0]) onChosen(chooser.files[0])
    }
    chooser.click()
  },
}

export function onFileDropped(listener: (file: Blob) => void): void {
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    listener(file)
  })
}
