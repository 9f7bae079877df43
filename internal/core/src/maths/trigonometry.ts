/** π/2 in four parts. The first three have 30 bits, so their products with a count of quarter turns are exact. */
const QUARTER_1 = 1.570796325802803
const QUARTER_2 = 9.920935791635221e-10
const QUARTER_3 = 5.17018297889025e-19
const QUARTER_4 = 2.9038559739793605e-28
/** Past this, those products are not exact, and whole turns are first taken off roughly. */
const MAX_EXACT_ANGLE = 1e7

/** Taylor's series, for angles within π/4. */
function smallSin(x: number): number {
  const z = x * x
  const tail = 1 / 362_880 - z * (1 / 39_916_800 - z * (1 / 6_227_020_800 - z * (1 / 1_307_674_368_000)))
  return x - x * z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * tail)))
}

function smallCos(x: number): number {
  const z = x * x
  const tail = 1 / 3_628_800 - z * (1 / 479_001_600 - z * (1 / 87_178_291_200 - z * (1 / 20_922_789_888_000)))
  return 1 - z * (1 / 2 - z * (1 / 24 - z * (1 / 720 - z * (1 / 40_320 - z * tail))))
}

/** The sine of `angle` plus that many quarter turns. */
function sinAfter(angle: number, extraQuarters: number): number {
  const x = Math.abs(angle) > MAX_EXACT_ANGLE ? angle % (2 * Math.PI) : angle
  const quarters = Math.floor(x * (2 / Math.PI) + 0.5)
  const rest = x - quarters * QUARTER_1 - quarters * QUARTER_2 - quarters * QUARTER_3 - quarters * QUARTER_4
  const quadrant = quarters + extraQuarters
  const size = quadrant & 1 ? smallCos(rest) : smallSin(rest)
  return quadrant & 2 ? -size : size
}

/** The sine of an angle in radians, with the same bits in every engine. */
export function sin(angle: number): number {
  // This keeps the sign of -0.
  return angle === 0 ? angle : sinAfter(angle, 0)
}

/** The cosine of an angle in radians, with the same bits in every engine. */
export function cos(angle: number): number {
  return sinAfter(angle, 1)
}

/** The tangent of an angle in radians, with the same bits in every engine. */
export function tan(angle: number): number {
  return sin(angle) / cos(angle)
}
