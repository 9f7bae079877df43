export const CONTROLS = ['up', 'down', 'left', 'right', 'fire'] as const
export type Control = (typeof CONTROLS)[number]

/** For each player, the `event.code` of each control. */
export type KeyMap = Record<Control, string>[]

export const DEFAULT_KEYS: KeyMap = [
  { up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD', fire: 'KeyF' },
  { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight', fire: 'Period' },
]

/** These pause, start or answer the lock, or belong to the browser. */
export function isReserved(code: string): boolean {
  return /^(Escape|KeyP|Enter|Digit[1-5]|Tab|F\d+|(Control|Alt|Meta).*|)$/.test(code)
}

/** Gives a control a key. If another control had that key, the two swap, so that none is left without. */
export function rebind(keys: KeyMap, player: number, control: Control, code: string): KeyMap {
  const freed = keys[player][control]
  const rebound = keys.map((own) => ({ ...own }))
  for (const own of rebound) {
    for (const other of CONTROLS) if (own[other] === code) own[other] = freed
  }
  rebound[player][control] = code
  return rebound
}

export function keyName(code: string): string {
  if (code === 'Period') return 'FULL STOP'
  return code
    .replace(/^(Key|Digit|Arrow)/, '')
    .replace('Numpad', 'NUM')
    .toUpperCase()
}
