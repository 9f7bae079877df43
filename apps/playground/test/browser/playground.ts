// The playground is tested where users meet it: in the game's build.
export { test } from '../../../demo/test/browser/game.js'

export const open = ({ page, site }, query = '') => page.goto(`${site.url}playground/${query}`)
export const picture = (page) => page.locator('#maze').innerHTML()
export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const difficultyIn = (text) => Number(/ifficulty (\d\.\d+)/.exec(text)[1])
/** The path data of the walls, the solution and the markers, without their colours. */
export const shapesIn = (svg) => [...svg.matchAll(/<path d="(.*?)"/g)].map(([, data]) => data)
