import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { inflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { fontHas } from '../../src/art/font-coverage.js'

const require = createRequire(import.meta.url)

/** The characters in a subset's format 4 character map, read from the WOFF twin of its WOFF2 file. */
function charactersOf(subset: string) {
  const font = readFileSync(
    require.resolve(`@fontsource/press-start-2p/files/press-start-2p-${subset}-400-normal.woff`),
  )
  const entry = font.indexOf('cmap')
  const [offset, storedSize, size] = [4, 8, 12].map((field) => font.readUInt32BE(entry + field))
  const stored = font.subarray(offset, offset + storedSize)
  const cmap = storedSize < size ? inflateSync(stored) : stored
  const table = cmap.subarray(cmap.readUInt32BE(8))
  expect(table.readUInt16BE(0)).toBe(4)
  const arraySize = table.readUInt16BE(6)
  const characters: string[] = []
  for (let at = 0; at < arraySize; at += 2) {
    const last = table.readUInt16BE(14 + at)
    for (let code = table.readUInt16BE(16 + arraySize + at); code <= last; code++) {
      characters.push(String.fromCharCode(code))
    }
  }
  return characters
}

test("agrees with the font's own files on every visible character", () => {
  const inFiles = new Set(['latin', 'latin-ext', 'greek', 'cyrillic'].flatMap(charactersOf))
  const all = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code))
  expect(all.filter(fontHas)).toEqual(all.filter((each) => inFiles.has(each) && !/[\p{C}\p{M}]/u.test(each)))
})

test('refuses anything but one character', () => {
  expect(['', 'ab', 'e\u0301', '😀'].filter(fontHas)).toEqual([])
})
