import type { Shades } from '../colours.js'
import { DANGER, OUTLINE } from '../palette.js'
import { type Drawing, frames, mirrored, Picture, picture, wearing } from '../picture.js'

export interface RobotArt {
  shades: Shades
  /** Standing, and then four steps. */
  poses: Picture[]
  /** Crouched and glaring, before an attack. */
  windUp: Picture
  hurt: Picture
  hovers?: true
  /** A gun that turns to its aim, and how far from the robot's centre it is mounted. */
  gun?: { directions: Picture[]; x: number; y: number }
}

/**
 * A robot from the left half of its body, and three left halves of what moves: at rest, and at each end of a step.
 * Those start at row `limbsTop`, behind the body.
 */
export function buildRobot(shades: Shades, body: Drawing, limbs: string, limbsTop: number): RobotArt {
  const palette = wearing(shades)
  const [rest, raised, lowered] = frames(limbs)
  const pose = (left: Drawing, right: Drawing, sink: number, colours = palette): Picture => {
    const [trunk, legs] = [picture(mirrored(body), colours), picture(mirrored(left, right), colours)]
    return new Picture(trunk.width, Math.max(trunk.height + 1, limbsTop + legs.height))
      .stamp(legs, 0, limbsTop)
      .stamp(trunk, 0, sink)
  }
  const glaring = { ...palette, q: DANGER, r: 0xffffff, R: 0xffffff }
  const steps = [
    pose(rest, rest, 0),
    pose(raised, lowered, 0),
    pose(rest, rest, 1),
    pose(lowered, raised, 0),
  ].map((step) => step.outlined())
  return {
    shades,
    poses: [...steps, steps[2]],
    windUp: pose(rest, rest, 1, glaring).outlined(DANGER),
    hurt: steps[1].recoloured((colour) => (colour === OUTLINE ? shades.main : 0xffffff)),
  }
}
