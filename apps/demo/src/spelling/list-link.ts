import type { NewList } from './word-list.js'

const VERSION = '1'

/** The list is in the fragment, which no server is sent. The version comes last, to show up a link that was cut short. */
export function listLink(address: string, { name, words }: NewList): string {
  const fields = new URLSearchParams([['list', name], ...words.map((word) => ['w', word]), ['v', VERSION]])
  return `${address}#${fields}`
}

export function isListLink(fragment: string): boolean {
  return fragment.startsWith('#list=')
}

/** Its words have yet to be checked. */
export function fromListLink(fragment: string): NewList {
  const fields = new URLSearchParams(fragment.slice(1))
  // A chat may take a full stop or a bracket into a link.
  const [version] = /^\d+/.exec(fields.get('v') ?? '') ?? []
  if (!version) throw new Error('the link has been cut short. Ask for it again')
  if (version !== VERSION) throw new Error('the link needs a newer Deadbolt')
  return { name: fields.get('list') ?? '', words: fields.getAll('w') }
}
