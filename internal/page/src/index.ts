export { download } from './download.js'
export { element } from './element.js'
