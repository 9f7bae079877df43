import { download, element } from '@retro/page'

export interface Files {
  save(name: string, json: string): void
  /** Opens the file chooser. The listener is not called if it is dismissed. */
  choose(onChosen: (file: Blob) => void): void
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
