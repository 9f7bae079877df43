import { checkString } from './check.js'

/** Checks that an option is a string, and makes it safe in an XML element or a quoted attribute. */
export function xmlText(name: string, text: string): string {
  checkString(name, text)
  return (
    text
      // XML cannot hold these characters, even escaped.
      .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
      .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
  )
}
