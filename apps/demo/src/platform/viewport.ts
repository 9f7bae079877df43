/** With a finger on an upright screen, this share of the spare height goes above the game and the rest to the thumbs. */
const ABOVE_THUMBS = 0.25

/** Keeps the canvas as large as fits, at a whole number of device pixels for each of its own. */
export function fitToWindow(canvas: HTMLCanvasElement): void {
  const fit = (): void => {
    const ratio = devicePixelRatio
    const [width, height] = [innerWidth * ratio, innerHeight * ratio]
    const largest = Math.min(width / canvas.width, height / canvas.height)
    const scale = largest < 1 ? largest : Math.floor(largest)
    const above = matchMedia('(pointer: coarse) and (orientation: portrait)').matches ? ABOVE_THUMBS : 0.5
    const css = (devicePixels: number): string => `${Math.floor(devicePixels) / ratio}px`
    canvas.style.width = css(canvas.width * scale)
    canvas.style.height = css(canvas.height * scale)
    canvas.style.left = css((width - canvas.width * scale) / 2)
    canvas.style.top = css((height - canvas.height * scale) * above)
  }
  // Dragging the window to another monitor changes the ratio without a resize.
  const watchRatio = (): void => {
    fit()
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true })
  }
  addEventListener('resize', fit)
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
