/** What Windows and Excel save text in, for computers set to these languages. */
const ENCODINGS = [
  { name: 'Western', label: 'windows-1252' },
  {
    name: 'Central European',
    label: 'windows-1250',
    languages: /^(?:pl|cs|sk|hu|sl|hr|bs|ro|sq|sr-latn)\b/i,
  },
  { name: 'Cyrillic', label: 'windows-1251', languages: /^(?:ru|uk|be|bg|mk|sr|kk|ky|mn)\b/i },
  { name: 'Greek', label: 'windows-1253', languages: /^el\b/i },
  { name: 'Turkish', label: 'windows-1254', languages: /^(?:tr|az)\b/i },
  { name: 'Baltic', label: 'windows-1257', languages: /^(?:lt|lv|et)\b/i },
  { name: 'Mac', label: 'macintosh' },
]
const SAMPLE_BYTES = 2 ** 20
const SAMPLE_WORDS = 3
const SAMPLE_LENGTH = 28

export const NOT_UNICODE = 'This file does not say which letters it uses. Choose the row that is spelt right.'
export const IF_NONE_FITS = 'If none is, save the file as UTF-8.'

/** One way to read a file that is not Unicode. Its bytes cannot tell which is meant, so a person does. */
export interface Reading {
  name: string
  /** Some of the words that depend on it. */
  sample: string
  read(): string
}

/** Nothing if the file is not Unicode. */
export function unicodeText(bytes: Uint8Array): string | undefined {
  const label = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()]
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

function sampleOf(text: string): string {
  const words = new Set(text.split(/[ \t\r\n,;"]+/).filter((word) => /\P{ASCII}/u.test(word)))
  // A title's dash reads alike in most encodings, so words with letters come first.
  const lettered = [...words].filter((word) => word.length > 1)
  return [...new Set([...lettered, ...words])].slice(0, SAMPLE_WORDS).join(', ').slice(0, SAMPLE_LENGTH)
}

/** That for the browser's `language` comes first. */
export function readingsOf(bytes: Uint8Array, language: string): Reading[] {
  const likely = ENCODINGS.find(({ languages }) => languages?.test(language)) ?? ENCODINGS[0]
  return [...new Set([likely, ...ENCODINGS])].map(({ name, label }) => {
    const decoder = new TextDecoder(label)
    const sample = sampleOf(decoder.decode(bytes.subarray(0, SAMPLE_BYTES)))
    return { name, sample, read: () => decoder.decode(bytes) }
  })
}
