import { Spring } from '@retro/timer'
import { defineComponent, h, ref, watch } from 'vue'
import { button, choice, livePicture } from './controls.js'
import { useFrames } from './use-frames.js'

const [LEFT, RIGHT] = [70, 180]
const WIDTH = 250

export default defineComponent(() => {
  const bounce = ref('0.5')
  const duration = ref('600')
  const [ball, target] = [ref(LEFT), ref(LEFT)]
  const makeSpring = (): Spring =>
    new Spring({ value: ball.value, duration: Number(duration.value), bounce: Number(bounce.value) })
  let spring = makeSpring()
  watch([bounce, duration], () => {
    spring = makeSpring()
  })
  useFrames((dt) => {
    spring.target = target.value
    spring.update(dt)
    ball.value = spring.value
  })

  const swap = (): void => {
    target.value = target.value < WIDTH / 2 ? RIGHT : LEFT
  }
  const onPointermove = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect()
    target.value = (WIDTH * (clientX - left)) / width
  }

  return () =>
    livePicture(
      [
        choice('bounce', bounce, ['0', '0.2', '0.5', '0.8']),
        choice('duration', duration, ['150', '300', '600', '1200']),
        button('Move the target', swap),
      ],
      h(
        'svg',
        { viewBox: `0 0 ${WIDTH} 40`, role: 'img', 'aria-label': 'A ball on a spring', onPointermove },
        [
          h('path', { d: `M${target.value} 4V36`, stroke: 'gray', 'stroke-width': 0.5 }),
          h('path', { d: `M${target.value} 20H${ball.value}`, stroke: 'currentColor' }),
          h('circle', { cx: ball.value, cy: 20, r: 7, fill: '#e5484d' }),
        ],
      ),
    )
})
