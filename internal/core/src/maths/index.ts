// Math's own functions differ between engines in the last digit, which is enough to break a replay. These use only
// + - * / %, sqrt and rounding, which IEEE 754 fixes. Replays depend on their results, so no digit may ever change.
export { atan2 } from './atan2.js'
export { exp } from './exp.js'
export { hypot } from './hypot.js'
export { log } from './log.js'
export { pow } from './pow.js'
export { cos, sin, tan } from './trigonometry.js'
