import { checkString } from '@retro/core'

/** The characters that XML cannot hold, even escaped. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

/** Checks that an option is a string, and makes it safe in an XML element or a quoted attribute. */
export function xmlText(name: string, text: string): string {
  return checkString(name, text)
    .replace(NOT_XML, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}
