import { element } from '@retro/page'
import { SCREEN } from './dimensions.js'
import type { Magnifier } from './magnifier.js'

/** A mouse and keys get the picture at the window's height. A touch screen gets controls below it, or on both sides. */
export type Layout = 'desk' | 'upright' | 'sideways'

/** In CSS pixels: what a touch layout keeps clear of the picture. */
const MARQUEE = 56
const BELOW = 264
const BESIDE = 300
/** A sheet on a touch screen has room for about this many of its font's pixels across, unless they would be over 2 px. */
const DOTS_ACROSS = 240
/** Its small print needs room for at least this many. */
const FINE_ACROSS = 256
/** A panel beside the picture needs this many of its font's pixels across, and this many CSS pixels. */
const PANEL = { dots: 112, width: 200 }
/** A desk's sheets have the slack for a font that is this much larger than the picture's. */
const SLACK = 1.03

function layoutFor(width: number, height: number): Layout {
  if (!('touch' in document.body.dataset || matchMedia('(pointer: coarse)').matches)) return 'desk'
  return height > width ? 'upright' : 'sideways'
}

export function currentLayout(): Layout {
  return document.body.dataset.layout as Layout
}

export function hasPanels(): boolean {
  return 'panels' in document.body.dataset
}

/** Tells the style sheet the layout and the picture's box, in whole device pixels. */
function fit(stage: HTMLElement, magnifier: Magnifier): Layout {
  const ratio = devicePixelRatio
  const box = stage.getBoundingClientRect()
  const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)]
  const layout = layoutFor(width, height)
  const isDesk = layout === 'desk'
  const scale = Math.min(
    (width - (layout === 'sideways' ? BESIDE * ratio : 0)) / SCREEN.width,
    (height - (layout === 'upright' ? (MARQUEE + BELOW) * ratio : 0)) / SCREEN.height,
  )
  const picture = { width: Math.round(SCREEN.width * scale), height: Math.round(SCREEN.height * scale) }
  const left = (width - picture.width) / 2
  const across = Math.min(width, height * 1.15)
  const sheetDot = Math.min(2 * ratio, Math.round(across / DOTS_ACROSS))
  const dot = Math.max(1, isDesk ? Math.floor(scale * SLACK) : sheetDot)
  // The dot of small print.
  const fine = Math.max(
    1,
    Math.floor(isDesk ? scale * 0.75 : Math.min(Math.round(dot * 0.8), across / FINE_ACROSS)),
  )
  const lengths = {
    ...picture,
    left,
    top: layout === 'upright' ? MARQUEE * ratio : (height - picture.height) / 2,
    dot,
    fine,
    'panel-dot': Math.min(left / PANEL.dots, fine),
  }
  for (const [name, length] of Object.entries(lengths))
    stage.style.setProperty(`--${name}`, `${Math.floor(length) / ratio}px`)
  document.body.dataset.layout = layout
  document.body.toggleAttribute('data-handheld', !isDesk)
  document.body.toggleAttribute('data-panels', isDesk && left >= PANEL.width * ratio)
  // A phone's pixels are too small for an uneven one to show.
  magnifier.fit(isDesk ? scale : 1)
  return layout
}

/** Keeps the picture as large as fits. `onTurned` is called when the controls move, as when a phone is rotated. */
export function fitToWindow(magnifier: Magnifier, onTurned: () => void): void {
  const stage = element('stage', HTMLElement)
  let layout = fit(stage, magnifier)
  const refit = (): void => {
    const before = layout
    layout = fit(stage, magnifier)
    if (layout !== before) onTurned()
  }
  // Dragging the window to another monitor changes the ratio without a resize.
  const watchRatio = (): void => {
    refit()
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true })
  }
  addEventListener('resize', refit)
  // A laptop shows that it has a touch screen only when it is touched.
  addEventListener('pointerup', () => layout === 'desk' && refit())
  watchRatio()
}

/** From the window's coordinates to the picture's pixels. */
export function toCanvas(
  canvas: HTMLCanvasElement,
  clientX: number,
  clientY: number,
): { x: number; y: number } {
  const { left, top, width, height } = canvas.getBoundingClientRect()
  return { x: ((clientX - left) / width) * SCREEN.width, y: ((clientY - top) / height) * SCREEN.height }
}
