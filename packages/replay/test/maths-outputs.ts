const UNARY = ['sin', 'cos', 'tan', 'exp', 'log']
const BINARY = ['atan2', 'hypot', 'pow']
const SCALES = [1e-9, 0.1, 1, 3, 30, 700, 1e5, 1e9]

/** For each function of `maths`, a hash of the bits that it gives for 20,000 arguments. */
export function mathsOutputs(maths) {
  const bits = new DataView(new ArrayBuffer(8))
  const digest = (name) => {
    let [state, hash] = [1, 0]
    const next = (scale) => {
      state = (state * 48_271) % 2_147_483_647
      return (state / 1_073_741_823 - 1) * scale
    }
    for (let count = 0; count < 20_000; count++) {
      const first = next(SCALES[count % SCALES.length])
      const result = maths[name](
        ...[/log|pow/.test(name) ? Math.abs(first) : first, next(9)].slice(0, maths[name].length),
      )
      bits.setFloat64(0, result)
      hash = (Math.imul(hash, 31) + Math.imul(bits.getInt32(0), 17) + bits.getInt32(4)) | 0
    }
    return hash
  }
  return Object.fromEntries([...UNARY, ...BINARY].map((name) => [name, digest(name)]))
}
