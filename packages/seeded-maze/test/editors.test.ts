import { readFileSync } from 'node:fs'
import ts from 'typescript'
import { expect, it } from 'vitest'
import { generateDungeon, solve, toTiled } from '../src/index.js'

const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8')
const sample = readme.split(/```(?:ts)?/).find((block) => block.includes('function fromTiled'))
const task = {}
new Function(
  'exports',
  ts.transpile(sample, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 }),
)(task)

it("the README's fromTiled reads what toTiled wrote", () => {
  const dungeon = generateDungeon({ width: 50, height: 24, seed: 'cat', locks: 1 })
  const map = JSON.parse(JSON.stringify(toTiled(dungeon)))
  const tiles = task.fromTiled(map, map.layers[0])
  expect(tiles.data).toEqual([...dungeon.data])
  expect(solve(tiles, dungeon.start, dungeon.exit)).toEqual(solve(dungeon, dungeon.start, dungeon.exit))
})

it("the README's fromTiled knows flipped and empty tiles, and several tilesets", () => {
  const collides = (value) => [{ name: 'collides', type: 'bool', value }]
  const tilesets = [
    { firstgid: 1 },
    {
      firstgid: 9,
      tiles: [{ id: 0, properties: collides(false) }, { id: 1 }, { id: 2, properties: collides(true) }],
    },
  ]
  const data = [0, 3, 9, 10, 11, 0x80000000 + 11, 0x60000000 + 11, 0x80000000 + 9]
  expect(task.fromTiled({ tilesets }, { width: 4, height: 2, data }).data).toEqual([0, 0, 0, 0, 1, 1, 1, 0])
})

it("the README's fromLdtk makes walls of the values given", () => {
  expect(task.fromLdtk({ __cWid: 2, __cHei: 2, intGridCsv: [0, 1, 2, 3] }, [1, 3])).toEqual({
    width: 2,
    height: 2,
    data: [0, 1, 0, 1],
  })
})
