export { studyBeginners as run } from './balance.js'
