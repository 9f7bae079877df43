import type { Easing, Step, Timeline } from '@retro/timer'
import { FRAME_MS, grows, listOf, nothing, type Probe, type Retro, reloading, same } from '../probe.js'

export function timelineProbes(retro: Retro): Probe[] {
  const { call, cubicBezier, repeat, sequence, steps, together, tween, until, wait } = retro
  const timelineOf = (...script: Step[]): Timeline => new retro.Timeline({ steps: script })
  const play = (timeline: Timeline): void => {
    while (!timeline.done) timeline.update(FRAME_MS)
  }
  const slide = (target = { x: 0 }, x = 1): Step => tween(target, { x }, { duration: 100 })
  /** One actor who walks, waits and speaks, again and again. */
  const cutscene = (scenes: number): Timeline => {
    const actor = { x: 0 }
    return timelineOf(...listOf(scenes, (scene) => sequence(slide(actor, scene), wait(20), call(nothing))))
  }
  const easings: Easing[] = [
    ...Object.keys(retro)
      .filter((name) => /^(linear|ease)/.test(name))
      .map((name) => retro[name as 'linear']),
    steps(5),
    cubicBezier(0.68, -0.6, 0.32, 1.6),
  ]

  return [
    grows('Timeline: build and play a cutscene', 100, (scenes) => () => play(cutscene(scenes))),
    grows('Timeline: skip a cutscene', 100, (scenes) => () => cutscene(scenes).skip()),
    grows('Timeline: seek to the end and back', 100, (scenes) => {
      const timeline = cutscene(scenes)
      return () => {
        timeline.seek(timeline.duration - 1)
        timeline.seek(1)
      }
    }),
    grows('Timeline: snapshot and restore', 100, (scenes) => {
      const timeline = cutscene(scenes)
      timeline.update(timeline.duration / 2)
      return reloading(timeline)
    }),
    grows('Timeline: letters that drop in one after another', 100, (letters) => () => {
      play(timelineOf(together(...listOf(letters, (letter) => sequence(wait(letter * 30), slide())))))
    }),
    grows('Timeline: sparks that each end in a call, within a second', 100, (sparks) => () => {
      const spark = (index: number): Step =>
        sequence(tween({ x: 0 }, { x: 1 }, { duration: 500 + (500 * index) / sparks }), call(nothing))
      play(timelineOf(together(...listOf(sparks, spark))))
    }),
    grows('Timeline: tweens that take one property from each other', 100, (tweens) => () => {
      const target = { x: 0 }
      play(timelineOf(together(...listOf(tweens, (index) => slide(target, index)))))
    }),
    grows('Timeline: lines that each wait for a key', 100, (lines) => () => {
      play(
        timelineOf(
          ...listOf(lines, () =>
            sequence(
              until(() => true),
              wait(FRAME_MS),
            ),
          ),
        ),
      )
    }),
    grows('Timeline: a repeat of several steps', 100, (rounds) => () => {
      play(timelineOf(repeat(rounds, slide(), together(slide(), call(nothing)))))
    }),
    same('Timeline: seek far into an endless loop', 100, (rounds) => {
      const timeline = timelineOf(repeat(Number.POSITIVE_INFINITY, slide()))
      return () => {
        timeline.seek(rounds * 100 + 50)
        timeline.seek(0)
      }
    }),
    grows('tween: every easing, and other properties than x and y', 1000, (tweens) => {
      const flicker = (index: number): Step =>
        repeat(
          Number.POSITIVE_INFINITY,
          tween(
            { hue: 0.5, volume: 0.5 },
            { hue: 9, volume: 3 },
            { duration: 700, ease: easings[index % easings.length], yoyo: true },
          ),
        )
      const timeline = timelineOf(together(...listOf(tweens, flicker)))
      return () => timeline.update(FRAME_MS)
    }),
    grows('animate: sprites that are all sent elsewhere on their way', 100, (count) => {
      const group = new retro.TimeGroup()
      const sprites = listOf(count, () => ({ x: 0.5, y: 0.5, tint: 0, rotation: 0.5 }))
      const to = {
        x: retro.by(9),
        y: retro.toward(() => 5),
        tint: retro.rgb(0xff8800),
        rotation: retro.angle(4),
      }
      return () => {
        for (const sprite of sprites) group.add(retro.animate(sprite, to, { duration: 500 }))
        group.update(FRAME_MS)
      }
    }),
    same('stopTweens: one sprite among many', 1000, (count) => {
      const sprites = listOf(count, () => ({ x: 0.5 }))
      const start = (sprite: { x: number }): Timeline => retro.animate(sprite, { x: 9 }, { duration: 500 })
      sprites.forEach(start)
      return () => retro.stopTweens(sprites[0]) ?? start(sprites[0])
    }),
    grows('Timeline: a frame backwards at the end of a cutscene', 100, (scenes) => {
      const timeline = cutscene(scenes)
      timeline.seek(timeline.duration)
      timeline.timeScale = -1e-9
      return () => timeline.update(FRAME_MS)
    }),
    grows('Spring and damp: followers of a moving target', 1000, (count) => {
      const springs = listOf(count, (index) => new retro.Spring({ bounce: (index % 10) / 10 }))
      return () => {
        for (const spring of springs) {
          spring.target = retro.damp(spring.value, spring.value > 0 ? -500 : 500, 80, FRAME_MS)
          spring.update(FRAME_MS)
        }
      }
    }),
    grows('cubicBezier', 100, (calls) => {
      const ease = cubicBezier(0.25, 0.1, 0.25, 1)
      const moments = listOf(calls, (index) => (index + 0.5) / calls)
      return () => moments.map(ease)
    }),
  ]
}
