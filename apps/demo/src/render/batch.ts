import { Buffer, BufferUsage, Container, Geometry, Mesh, Shader, Sprite, Texture } from 'pixi.js'
import { SCREEN } from './dimensions.js'
import { MAX_STAMPS, type Painter } from './painter.js'
import type { Atlas } from './textures.js'

/** Turns a frame's stamps into what pixi.js renders. */
export interface Batch {
  readonly root: Container
  show(painter: Painter): void
}

const vertex = `
  attribute vec2 aPosition;
  attribute vec2 aTexel;
  attribute vec4 aColour;
  uniform vec2 uAtlasSize;
  varying vec2 vPlace;
  varying vec4 vColour;
  void main() {
    vPlace = aTexel / uAtlasSize;
    vColour = vec4(aColour.bgr * aColour.a, aColour.a);
    gl_Position = vec4(aPosition / vec2(${SCREEN.width / 2}, ${-SCREEN.height / 2}) + vec2(-1, 1), 0, 1);
  }`

const fragment = `
  precision highp float;
  uniform sampler2D uAtlas;
  varying vec2 vPlace;
  varying vec4 vColour;
  void main() {
    gl_FragColor = texture2D(uAtlas, vPlace) * vColour;
  }`

/** A corner is three words: its place on the screen, its place in the atlas, and its colour. */
const CORNER_WORDS = 3
const STAMP_WORDS = 4 * CORNER_WORDS
const TRIANGLES = [0, 1, 2, 2, 1, 3]

const pair = (low: number, high: number): number => (low & 0xffff) | (high << 16)

/** For WebGL: one mesh, with no display object for each stamp to update. */
export function meshBatch({ source, frames }: Atlas): Batch {
  const words = new Int32Array(MAX_STAMPS * STAMP_WORDS)
  const buffer = new Buffer({ data: words, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST })
  const stride = CORNER_WORDS * 4
  const geometry = new Geometry({
    attributes: {
      aPosition: { buffer, stride, offset: 0, format: 'sint16x2' },
      aTexel: { buffer, stride, offset: 4, format: 'sint16x2' },
      aColour: { buffer, stride, offset: 8, format: 'unorm8x4' },
    },
    indexBuffer: Uint16Array.from(
      { length: MAX_STAMPS * 6 },
      (_, at) => Math.floor(at / 6) * 4 + TRIANGLES[at % 6],
    ),
  })
  const shader = Shader.from({
    gl: { vertex, fragment },
    resources: {
      uAtlas: source,
      sizes: { uAtlasSize: { value: [source.width, source.height], type: 'vec2<f32>' } },
    },
  })
  const corners = new Map([...frames].map(([picture, { x, y }]) => [picture, pair(x, y)]))
  let end = 0
  const corner = (place: number, texel: number, tint: number): void => {
    words[end++] = place
    words[end++] = texel
    words[end++] = tint
  }
  return {
    root: new Container({ children: [new Mesh({ geometry, shader })] }),
    show({ stamps, count }) {
      const lastEnd = end
      end = 0
      for (let index = 0; index < count; index++) {
        const { picture, x, y, width, height, colour, opacity } = stamps[index]
        const near = corners.get(picture) as number
        const tint = (opacity << 24) | colour
        corner(pair(x, y), near, tint)
        corner(pair(x + width, y), near + picture.width, tint)
        corner(pair(x, y + height), near + pair(0, picture.height), tint)
        corner(pair(x + width, y + height), near + pair(picture.width, picture.height), tint)
      }
      // Corners that are all in one place draw nothing.
      words.fill(0, end, lastEnd)
      buffer.update(Math.max(end, lastEnd) * 4)
    },
  }
}

/** For a 2D canvas: a pool of sprites that is never torn down. */
export function spriteBatch({ source, frames }: Atlas): Batch {
  const textures = new Map([...frames].map(([picture, frame]) => [picture, new Texture({ source, frame })]))
  const root = new Container<Sprite>()
  return {
    root,
    show({ stamps, count }) {
      while (root.children.length < count) root.addChild(new Sprite())
      for (const [index, sprite] of root.children.entries()) {
        sprite.visible = index < count
        if (!sprite.visible) continue
        const { picture, x, y, width, height, colour, opacity } = stamps[index]
        sprite.texture = textures.get(picture) as Texture
        sprite.position.set(x, y)
        sprite.scale.set(width / picture.width, height / picture.height)
        sprite.tint = colour
        sprite.alpha = opacity / 255
      }
    },
  }
}
