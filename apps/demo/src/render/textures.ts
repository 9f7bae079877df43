import { CanvasSource, Rectangle } from 'pixi.js'
import type { Picture } from '../art/picture.js'
import { blankCanvas } from './blank-canvas.js'

const ATLAS_WIDTH = 1024

/** Every picture, as a part of one texture. */
export interface Atlas {
  source: CanvasSource
  frames: ReadonlyMap<Picture, Rectangle>
}

/** Hands out the atlas's space row by row, with a pixel between neighbours. */
function shelves(): (picture: Picture) => Rectangle {
  let [x, y, rowHeight] = [0, 0, 0]
  return ({ width, height }) => {
    if (x + width > ATLAS_WIDTH) [x, y, rowHeight] = [0, y + rowHeight + 1, 0]
    const frame = new Rectangle(x, y, width, height)
    x += width + 1
    rowHeight = Math.max(rowHeight, height)
    return frame
  }
}

export function toImage({ width, height, pixels }: Picture): ImageData {
  const image = new ImageData(width, height)
  const bytes = new DataView(image.data.buffer)
  for (let at = 0; at < pixels.length; at++) bytes.setUint32(at * 4, (pixels[at] << 8) | (pixels[at] >>> 24))
  return image
}

export function bakeAtlas(pictures: Picture[]): Atlas {
  const place = shelves()
  const frames = [...pictures]
    .sort((a, b) => b.height - a.height)
    .map((picture) => ({ picture, frame: place(picture) }))
  const atlas = blankCanvas(ATLAS_WIDTH, Math.max(...frames.map(({ frame }) => frame.bottom)))
  for (const { picture, frame } of frames) atlas.putImageData(toImage(picture), frame.x, frame.y)

  const source = new CanvasSource({ resource: atlas.canvas, scaleMode: 'nearest' })
  return { source, frames: new Map(frames.map(({ picture, frame }) => [picture, frame])) }
}
