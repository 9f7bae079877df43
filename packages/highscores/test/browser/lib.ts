export { HighScores } from '../../src/index.js'
export { play } from '../support/play.js'
export { storeSuite } from '../support/store-suite.js'

import { indexedDb } from '../../src/indexeddb.js'
import { webStorage } from '../../src/web-storage.js'

export const stores = {
  indexedDb,
  localStorage: (name) => webStorage(name),
  sessionStorage: (name) => webStorage(name, () => sessionStorage),
}
