import { download, element } from '@retro/page'

export interface Files {
  save(name: string, json: string): void
  /** Opens the file chooser. The listener is not called if it is dismissed. */
  choose(onChosen: (file: File) => void): void
  /** Resolves to whether the text is on the clipboard. */
  copy(text: string): Promise<boolean>
  /** Only where there is a share sheet. Resolves to whether it opened. */
  share?(text: string): Promise<boolean>
}

function share(text: string): Promise<boolean> {
  return navigator.share({ text }).then(
    () => true,
    // These are for a sheet that was dismissed, and one that is open already.
    ({ name }) => name === 'AbortError' || name === 'InvalidStateError',
  )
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

  copy: async (text) =>
    (await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    )) ?? false,

  ...('share' in Object(globalThis.navigator) && { share }),
}

export function onFileDropped(listener: (file: File) => void): void {
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    listener(file)
  })
}
