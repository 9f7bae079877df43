import { MazeWorld, Random, toTiled } from '@retro/seeded-maze'
import Phaser from 'phaser'

export const TILE = 16
const CELLS = 6
/** A chunk's map is 2 × CELLS + 1 tiles across, and its last row and column are the next chunk's first. */
const PITCH = 2 * CELLS * TILE
/** How many chunks are kept on each side of the player's: enough to fill the screen. */
const REACH = 2

interface Chunk {
  layer: Phaser.Tilemaps.TilemapLayer
  gem: Phaser.GameObjects.Star
}

/** The part of an endless maze that is near the player, as one tilemap for each chunk, each with a gem. */
export class Chunks {
  private readonly world: MazeWorld
  private readonly random: Random
  private readonly loaded = new Map<string, Chunk>()
  private readonly emptied = new Set<string>()

  constructor(
    private readonly scene: Phaser.Scene,
    seed: string,
  ) {
    this.world = new MazeWorld({ seed, width: CELLS, height: CELLS, braid: 0.6 })
    this.random = new Random(seed)
  }

  /** Loads the chunks around a point in pixels, and drops the others. */
  centreOn(x: number, y: number): void {
    const stale = new Map(this.loaded)
    const [column, row] = [Math.floor(x / PITCH), Math.floor(y / PITCH)]
    for (let chunkY = row - REACH; chunkY <= row + REACH; chunkY++) {
      for (let chunkX = column - REACH; chunkX <= column + REACH; chunkX++) {
        const key = `${chunkX},${chunkY}`
        if (!stale.delete(key)) this.loaded.set(key, this.load(key, chunkX, chunkY))
      }
    }
    for (const [key, { layer, gem }] of stale) {
      layer.tilemap.destroy()
      gem.destroy()
      this.loaded.delete(key)
    }
  }

  isWall(x: number, y: number): boolean {
    return [...this.loaded.values()].some(({ layer }) => layer.getTileAtWorldXY(x, y)?.collides)
  }

  /** Takes the gem at a point, and returns whether there was one. */
  takeGem(x: number, y: number): boolean {
    for (const [key, { gem }] of this.loaded) {
      if (!gem.visible || gem.x !== x || gem.y !== y) continue
      gem.setVisible(false)
      this.emptied.add(key)
      return true
    }
    return false
  }

  private load(key: string, x: number, y: number): Chunk {
    const json = toTiled(this.world.chunk(x, y), { tileSize: TILE })
    const data = Phaser.Tilemaps.Parsers.Parse(
      key,
      Phaser.Tilemaps.Formats.TILED_JSON,
      json,
      TILE,
      TILE,
      false,
    )
    const map = new Phaser.Tilemaps.Tilemap(this.scene, data)
    map.addTilesetImage('maze', 'tiles')
    const layer = map.createLayer('maze', 'maze', x * PITCH, y * PITCH) as Phaser.Tilemaps.TilemapLayer
    layer.setCollisionByProperty({ collides: true })

    // A fork depends only on its label, so a chunk's gem is in one place whichever way the player comes.
    const random = this.random.fork(key)
    const place = (chunk: number): number => chunk * PITCH + (2 * random.between(1, CELLS - 1) + 1.5) * TILE
    const gem = this.scene.add.star(place(x), place(y), 4, 4, 8, 0xffd23f)
    return { layer, gem: gem.setDepth(1).setVisible(!this.emptied.has(key)) }
  }
}
