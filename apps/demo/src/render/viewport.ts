import { element } from '@retro/page'

/** A mouse and keys get the picture alone. A touch screen gets controls below it, or on both sides. */
export type Layout = 'desk' | 'upright' | 'sideways'

/** In CSS pixels: what a touch layout keeps clear of the picture. */
const MARQUEE = 56
const BELOW = 264
const BESIDE = 300
/** A sheet on a touch screen has room for about this many of its font's pixels across, unless they would be over 2 px. */
const DOTS_ACROSS = 240

function layoutFor(width: number, height: number): Layout {
  if (!('touch' in document.body.dataset || matchMedia('(pointer: coarse)').matches)) return 'desk'
  return height > width ? 'upright' : 'sideways'
}

export function currentLayout(): Layout {
  return document.body.dataset.layout as Layout
}

/** Tells the style sheet the layout and the picture's box, in whole device pixels. */
function fit(stage: HTMLElement, canvas: HTMLCanvasElement): Layout {
  const ratio = devicePixelRatio
  const box = stage.getBoundingClientRect()
  const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)]
  const layout = layoutFor(width, height)
  const largest = Math.min(
    (width - (layout === 'sideways' ? BESIDE * ratio : 0)) / canvas.width,
    (height - (layout === 'upright' ? (MARQUEE + BELOW) * ratio : 0)) / canvas.height,
  )
  // A phone's pixels are too small for an uneven one to show, and its screen too small to waste.
  const scale = layout === 'desk' && largest >= 1 ? Math.floor(largest) : largest
  const sheetDot = Math.min(2 * ratio, Math.round(Math.min(width, height * 1.15) / DOTS_ACROSS))
  const dot = Math.max(1, layout === 'desk' ? scale : sheetDot)
  const lengths = {
    width: canvas.width * scale,
    height: canvas.height * scale,
    left: (width - canvas.width * scale) / 2,
    top: layout === 'upright' ? MARQUEE * ratio : (height - canvas.height * scale) / 2,
    dot,
    // The dot of small print.
    fine: Math.round(dot * (layout === 'desk' ? 2 / 3 : 0.8)),
  }
  for (const [name, length] of Object.entries(lengths))
    stage.style.setProperty(`--${name}`, `${Math.floor(length) / ratio}px`)
  document.body.dataset.layout = layout
  document.body.toggleAttribute('data-handheld', layout !== 'desk')
  return layout
}

/** Keeps the picture as large as fits. `onTurned` is called when the controls move, as when a phone is rotated. */
export function fitToWindow(canvas: HTMLCanvasElement, onTurned: () => void): void {
  const stage = element('stage', HTMLElement)
  let layout = fit(stage, canvas)
  const refit = (): void => {
    const before = layout
    layout = fit(stage, canvas)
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

/** From the window's coordinates to the canvas's pixels. */
export function toCanvas(
  canvas: HTMLCanvasElement,
  clientX: number,
  clientY: number,
): { x: number; y: number } {
  const { left, top, width, height } = canvas.getBoundingClientRect()
  return { x: ((clientX - left) / width) * canvas.width, y: ((clientY - top) / height) * canvas.height }
}
