import { HighScores } from '@retro/highscores'
import { indexedDb } from '@retro/highscores/indexeddb'
import { tilesetSvg } from '@retro/seeded-maze'
import { Countdown, formatTime } from '@retro/timer'
import Phaser from 'phaser'
import { Chunks, TILE } from './chunks.js'

const START_MS = 30_000
const FIRST_GEM_MS = 5000
const STEP_MS = 150
const MOVES = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }
type Move = keyof typeof MOVES

const hud = document.getElementById('hud') as HTMLElement
const message = document.getElementById('message') as HTMLElement
const table = await HighScores.open({ storage: indexedDb('gem-run'), size: 5 })

class GemRun extends Phaser.Scene {
  private chunks!: Chunks
  private clock!: Countdown
  private player!: Phaser.GameObjects.Arc
  private keys!: Phaser.Types.Input.Keyboard.CursorKeys
  /** The last key pressed, kept so that a tap during a step is not lost. */
  private tapped: Move | undefined
  private gems = 0

  preload(): void {
    const svg = tilesetSvg({ tileSize: TILE, floorColor: '#080714', wallColor: '#2f3fc4' })
    this.load.svg('tiles', `data:image/svg+xml;base64,${btoa(svg)}`)
  }

  create(): void {
    this.gems = 0
    this.tapped = undefined
    this.player = this.add.circle(1.5 * TILE, 1.5 * TILE, 6, 0x52f29b).setDepth(2)
    this.cameras.main.startFollow(this.player, true)
    this.chunks = new Chunks(this, new URLSearchParams(location.search).get('seed') ?? String(Date.now()))
    this.chunks.centreOn(this.player.x, this.player.y)

    message.textContent = 'PRESS AN ARROW'
    this.clock = new Countdown({
      duration: START_MS,
      paused: true,
      onSecond: (seconds) => this.player.setFillStyle(seconds <= 5 ? 0xff4d5e : 0x52f29b),
      onExpire: () => this.finish(),
    })

    this.keys = (this.input.keyboard as Phaser.Input.Keyboard.KeyboardPlugin).createCursorKeys()
    for (const move of Object.keys(MOVES) as Move[]) this.keys[move].on('down', () => this.tap(move))
  }

  override update(_time: number, dt: number): void {
    this.clock.update(dt)
    hud.textContent = `TIME ${formatTime(this.clock.remaining)}    GEMS ${this.gems}    BEST ${table.entries[0]?.score ?? 0}`
    if (this.clock.state !== 'running' || this.tweens.isTweening(this.player)) return

    const { x, y } = this.player
    const held = (Object.keys(MOVES) as Move[]).filter((move) => this.keys[move].isDown)
    const way = (this.tapped ? [this.tapped, ...held] : held)
      .map((move) => MOVES[move])
      .find(([dx, dy]) => !this.chunks.isWall(x + dx * TILE, y + dy * TILE))
    this.tapped = undefined
    // The next cell is two tiles away, past the tile where a wall would be.
    if (way) this.walkTo(x + way[0] * 2 * TILE, y + way[1] * 2 * TILE)
  }

  private async finish(): Promise<void> {
    const lines = ['TIME UP', `GEMS ${this.gems}`]
    if (this.gems > 0) {
      const { rank, saved } = await table.submit({ name: '---', score: this.gems })
      if (rank !== null) lines.push(saved ? `NO. ${rank} OF YOUR RUNS` : 'NOT SAVED')
    }
    message.textContent = [...lines, '', 'PRESS SPACE'].join('\n')
    this.keys.space.once('down', () => this.scene.restart())
  }

  private tap(move: Move): void {
    this.tapped = move
    if (this.clock.state !== 'paused') return
    this.clock.resume()
    message.textContent = ''
  }

  private walkTo(x: number, y: number): void {
    this.tweens.add({ targets: this.player, x, y, duration: STEP_MS })
    this.chunks.centreOn(x, y)
    if (!this.chunks.takeGem(x, y)) return

    // Each gem is worth less than the last, so that every run ends.
    const bonus = FIRST_GEM_MS * 0.9 ** this.gems++
    this.clock.add(bonus)
    const label = this.add.text(x, y, `+${(bonus / 1000).toFixed(1)}`, { font: '8px "Press Start 2P"' })
    label.setOrigin(0.5).setDepth(3)
    this.tweens.add({
      targets: label,
      y: y - 24,
      alpha: 0,
      duration: 1200,
      onComplete: () => label.destroy(),
    })
  }
}

new Phaser.Game({
  parent: 'game',
  width: 448,
  height: 400,
  pixelArt: true,
  // Phaser's smoothed dt runs slow when frames do, and a countdown needs the real one.
  fps: { smoothStep: false },
  audio: { noAudio: true },
  scene: GemRun,
})
