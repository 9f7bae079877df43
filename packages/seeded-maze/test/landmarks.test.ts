import { expect, it } from 'vitest'
import { generateCave, generateDungeon, toSvg, toTiled } from '../src/index.js'

const dungeon = generateDungeon({ width: 50, height: 24, seed: 'cat', locks: 2 })
const { start, exit, locks } = dungeon
const expected = [
  ['start', start],
  ['exit', exit],
  ...locks.flatMap(({ door, key }, lock) => [
    ['door', door, lock],
    ['key', key, lock],
  ]),
]

it("toTiled lists a level's start, exit, doors and keys as objects", () => {
  const { layers, nextlayerid, nextobjectid } = toTiled(dungeon, { tileSize: 10 })
  const { type, objects } = layers[1]
  expect(
    objects.map(({ name, x, y, properties = [] }) => [
      name,
      { x: x / 10, y: y / 10 },
      ...properties.map(({ value }) => value),
    ]),
  ).toEqual(expected)
  expect([type, nextlayerid, nextobjectid]).toEqual(['objectgroup', 3, 7])
  expect(toTiled(generateCave({ width: 9, height: 9, seed: 1 })).layers[1].objects).toHaveLength(2)
})

it('toSvg draws them, each key in the colour of its door', () => {
  const marks = [...toSvg(dungeon).matchAll(/class="(\w+)" d="M(\d+) (\d+)[^"]*" fill="(.*?)"/g)]
  expect(marks.map(([, kind, x, y]) => [kind, { x: +x, y: +y }])).toEqual(
    expected.map((mark) => mark.slice(0, 2)),
  )
  const [door, key, otherDoor, otherKey] = marks.slice(2).map((mark) => mark[4])
  expect([key, otherKey]).toEqual([door, otherDoor])
  expect(door).not.toBe(otherDoor)
})

it('passes over fields of those names that are not places on the map', () => {
  const tiles = { width: 2, height: 1, data: [0, 1] }
  const own = { ...tiles, start: { x: '"/><script>', y: 0 }, exit: { x: 2, y: 0 }, locks: [null, 3] }
  expect([toSvg(own), toTiled(own)]).toEqual([toSvg(tiles), toTiled(tiles)])
})
