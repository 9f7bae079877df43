export { connect } from '../../src/client.js'
export { indexedDb } from '../../src/indexeddb.js'
export { webStorage } from '../../src/web-storage.js'
