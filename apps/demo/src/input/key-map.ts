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
  return /^(Escape|KeyP|(Numpad)?Enter|Digit[1-5]|Tab|F\d+|(Control|Alt|Meta).*|)$/.test(code)
}

function canHave(control: Control, code: string): boolean {
  // Space fires and picks in every menu.
  return !isReserved(code) && (code !== 'Space' || control === 'fire')
}

/** Why a control cannot be given a key, if it cannot. */
export function refusal(keys: KeyMap, player: number, control: Control, code: string): string | undefined {
  if (!canHave(control, code)) return 'The game needs that key. Press another.'
  const holder = CONTROLS.find((other) => keys.some((own) => own[other] === code))
  const freed = keys[player][control]
  if (!holder || canHave(holder, freed)) return undefined
  return `That key moves ${holder}, and ${keyName(freed)} cannot. Press another.`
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

const KEY_NAMES: Record<string, string> = {
  Period: 'FULL STOP',
  Backquote: 'BACKTICK',
  Quote: 'APOSTROPHE',
  Equal: 'EQUALS',
  NumpadAdd: 'NUM PLUS',
  NumpadSubtract: 'NUM MINUS',
  NumpadDecimal: 'NUM POINT',
  ContextMenu: 'MENU',
}

export function keyName(code: string): string {
  return (
    KEY_NAMES[code] ??
    code
      .replace(/^(Key|Digit|Intl)/, '')
      .replace(/^Arrow(.+)/, '$1Arrow')
      .replace(/^(.+)(Left|Right)$/, '$2$1')
      .replace('Numpad', 'Num')
      .replace(/([a-z])([A-Z\d])/g, '$1 $2')
      .toUpperCase()
  )
}
