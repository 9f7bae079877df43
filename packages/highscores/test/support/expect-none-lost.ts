import assert from 'node:assert/strict'

/** Checks the tables that the readers ended with against the scores that `play` reported as saved. */
export function expectNoneLost(tables, saved, size) {
  const [entries] = tables
  for (const other of tables) assert.deepEqual(other, entries)
  const ids = new Set(entries.map(({ id }) => id))
  const missing = saved.filter(({ id }) => !ids.has(id))
  if (size >= 200) {
    assert.equal(saved.length, 3 * 50 + 20)
    assert.deepEqual(missing, [])
  } else {
    assert.equal(entries.length, size)
    assert.deepEqual(
      missing.filter(({ score }) => score > entries.at(-1).score),
      [],
    )
    // The three that finished have eight scores of 47 or more between them.
    assert.ok(entries.at(-1).score >= 47)
  }
}
