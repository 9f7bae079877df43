import * as timer from '@retro/timer'
import { defineComponent, h, reactive, ref, watch } from 'vue'
import { button, choice, livePicture } from './controls.js'
import { useFrames } from './use-frames.js'

const { together, tween } = timer
const EASINGS = Object.fromEntries(
  Object.entries(timer).filter(([name]) => /^(linear|ease)/.test(name)),
) as Record<string, timer.Easing>
const WIDTH = 200
const HEIGHT = 100
const DURATION = 1500

function curve(ease: timer.Easing): string {
  return Array.from({ length: WIDTH + 1 }, (_, x) => `${x},${HEIGHT * (1 - ease(x / WIDTH))}`).join(' ')
}

export default defineComponent(() => {
  const name = ref('easeOutBounce')
  const ball = reactive({ x: 0, y: HEIGHT })
  let timeline: timer.Timeline | undefined
  const play = (): void => {
    Object.assign(ball, { x: 0, y: HEIGHT })
    const across = tween(ball, { x: WIDTH }, { duration: DURATION })
    const up = tween(ball, { y: 0 }, { duration: DURATION, ease: EASINGS[name.value] })
    timeline = new timer.Timeline({ steps: [together(across, up)] })
  }
  watch(name, play)
  useFrames((dt) => timeline?.update(dt))

  return () =>
    livePicture(
      [choice('Easing', name, Object.keys(EASINGS)), button('Play', play)],
      h('svg', { viewBox: '-10 -18 250 136', role: 'img', 'aria-label': `${name.value} against time` }, [
        h('path', {
          d: `M0 0V${HEIGHT}H${WIDTH}M225 0V${HEIGHT}`,
          fill: 'none',
          stroke: 'gray',
          'stroke-width': 0.5,
        }),
        h('polyline', { points: curve(EASINGS[name.value]), fill: 'none', stroke: 'currentColor' }),
        h('circle', { cx: ball.x, cy: ball.y, r: 2.5, fill: '#e5484d' }),
        h('circle', { cx: 225, cy: ball.y, r: 7, fill: '#e5484d' }),
      ]),
    )
})
