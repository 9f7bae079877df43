// The parts of a sheet or a panel that take no presses.
import { type ComponentChild, h } from 'preact'
import { ICONS, type IconName } from '../art/icons.js'
import type { Picture } from '../art/picture.js'
import { UPGRADE_ART } from '../art/upgrades.js'
import { toImage } from '../render/textures.js'
import type { Line, Sheet, Term, Tone } from '../shell/sheet.js'

export function toned(tone: Tone | undefined): object {
  return tone ? { 'data-tone': tone, style: { '--tone': `var(--${tone})` } } : {}
}

export function line(tag: string, { text, tone, big }: Line): ComponentChild {
  return h(tag, { class: big ? 'big' : undefined, ...toned(tone) }, spelled(text))
}

/** Small print. A list with dots between its pieces wraps only between them. */
export function footnote({ text, tone }: Line): ComponentChild {
  return h('small', toned(tone), text.split(' · ').map(spelled))
}

/** A sign in the limelight. */
export function emblem(name: IconName): ComponentChild {
  return h('div', { class: 'emblem' }, sign(name))
}

export function spelled(text: string): ComponentChild {
  return h(
    'span',
    null,
    text.split(/(l)/).map((part) => (part === 'l' ? h('span', { class: 'ell' }, part) : part)),
  )
}

export function slots({ letters, cursor, tone }: NonNullable<Sheet['slots']>): ComponentChild {
  return h(
    'div',
    { class: 'slots big', ...toned(tone) },
    letters.map((letter, index) =>
      h('span', { class: index === cursor ? 'current' : undefined }, letter.trim() || null),
    ),
  )
}

/** One of the game's pictures. */
export function art(picture: Picture, kind: string): ComponentChild {
  const { width, height } = picture
  const ref = (canvas: HTMLCanvasElement | null): void =>
    canvas?.getContext('2d', { willReadFrequently: true })?.putImageData(toImage(picture), 0, 0)
  return h('canvas', { class: kind, width, height, ref })
}

export function icon(id: Term['icon']): ComponentChild {
  return id && art(UPGRADE_ART[id], 'icon')
}

export function sign(name: IconName | undefined): ComponentChild {
  return name && art(ICONS[name], 'sign')
}

export function list(kind: 'tiles' | 'badges' | 'terms', terms: Term[] = []): ComponentChild {
  const entries = terms.map((term) =>
    h('div', null, icon(term.icon), h('dt', null, term.name), h('dd', null, term.text)),
  )
  return terms.length > 0 && h('dl', { class: kind }, entries)
}

export function qrCode({ size, path }: NonNullable<Sheet['qrCode']>): ComponentChild {
  return h(
    'svg',
    { class: 'qr', viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': 'QR code' },
    h('rect', { width: size, height: size, fill: 'white' }),
    h('path', { d: path }),
  )
}

export function copyable(value: string): ComponentChild {
  const onFocus = ({ target }: Event): void => (target as HTMLTextAreaElement).select()
  // The stage has no context menu, and a phone needs one to copy.
  const onContextMenu = (event: Event): void => event.stopPropagation()
  return h('textarea', { value, readOnly: true, 'aria-label': 'Link', onFocus, onContextMenu })
}
