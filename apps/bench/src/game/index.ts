import { measurePage } from './page.js'
import { measureTick, measureVerifying } from './simulation.js'

export async function run(): Promise<void> {
  measureTick()
  await measureVerifying()
  await measurePage()
}
