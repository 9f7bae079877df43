// Named again, with their types, so that the package's own types need nothing from the core.
import * as core from '@retro/core'

/** The sine of an angle in radians, with the same bits in every engine. */
export const sin: (angle: number) => number = core.sin
/** The cosine of an angle in radians, with the same bits in every engine. */
export const cos: (angle: number) => number = core.cos
/** The tangent of an angle in radians, with the same bits in every engine. */
export const tan: (angle: number) => number = core.tan
/** The angle in radians from the x axis to the point (x, y), from -π to π, with the same bits in every engine. */
export const atan2: (y: number, x: number) => number = core.atan2
/** The length of the vector (x, y), with the same bits in every engine. */
export const hypot: (x: number, y: number) => number = core.hypot
/** e to the power `x`, with the same bits in every engine. */
export const exp: (x: number) => number = core.exp
/** The natural logarithm, with the same bits in every engine. */
export const log: (x: number) => number = core.log
/** `base` to that `power`, with the same bits in every engine. For whole numbers it is exact, if that is a safe integer. */
export const pow: (base: number, power: number) => number = core.pow
