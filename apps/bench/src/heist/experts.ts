export { studyExperts as run } from './balance.js'
