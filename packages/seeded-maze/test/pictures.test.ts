import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { PICTURE_FOLDER, pictures } from '../scripts/pictures.js'

const read = (name: string) => readFileSync(new URL(name, PICTURE_FOLDER), 'utf8')

it('has current pictures in the manual; `pnpm --filter @retro/seeded-maze pictures` remakes them', () => {
  const names = readdirSync(PICTURE_FOLDER).filter((name) => name.endsWith('.svg'))
  expect(Object.fromEntries(names.map((name) => [name, read(name)]))).toEqual(pictures())
})

it('shows every picture in the manual', () => {
  const manual = ['algorithms', 'grids', 'dungeons-and-caves'].map((page) => read(`../${page}.md`)).join()
  const shown = [...manual.matchAll(/\(pictures\/(.+?)\)/g)].map(([, name]) => name)
  expect(shown.sort()).toEqual(Object.keys(pictures()).sort())
})
