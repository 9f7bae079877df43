// All that other features may import of this one.

export { ListEditor } from './list-editor.js'
export type { ListForm } from './list-form.js'
export { fromListLink } from './list-link.js'
export { IF_NONE_FITS, NOT_UNICODE, type Reading, readingsOf, unicodeText } from './readings.js'
export { wordLines } from './word-lines.js'
export { MAX_NAME_LENGTH, type NewList, type WordList, wordProblem } from './word-list.js'
export { placeAmong, type WordShelf } from './word-shelf.js'
