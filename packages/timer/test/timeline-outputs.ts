import * as timer from '../src/index.js'

const { call, cubicBezier, repeat, sequence, steps, Timeline, together, tween, wait } = timer

const EASINGS = {
  ...Object.fromEntries(Object.entries(timer).filter(([name]) => /^(linear|ease)/.test(name))),
  steps: steps(7),
  bezier: cubicBezier(0.25, 0.1, 0.25, 1),
  overshootingBezier: cubicBezier(0.68, -0.6, 0.32, 1.6),
}

/** Every fifth frame of a play at 144 Hz, to the last digit. */
function play(script, read) {
  const timeline = new Timeline({ steps: script })
  const values = []
  for (let frame = 1; !timeline.done; frame++) {
    timeline.update(1000 / 144)
    if (frame % 5 === 0 || timeline.done) values.push(read())
  }
  return values.join(' ')
}

/** A spring that is redirected on its way, and a value that is damped towards it. */
function chase(bounce) {
  const spring = new timer.Spring({ value: -3.7, duration: 410, bounce })
  let follower = 0
  return Array.from({ length: 12 }, (_, frame) => {
    spring.target = frame < 4 ? 1234.5 : -77
    spring.update(1000 / 24)
    follower = timer.damp(follower, spring.value, 90, 1000 / 24)
    return [spring.value, spring.velocity, follower]
  }).join(' ')
}

/** What every engine must give. */
export function timelineOutputs() {
  const outputs = {}
  for (const [name, ease] of Object.entries(EASINGS)) {
    const ball = { x: -3.7 }
    outputs[name] = play([tween(ball, { x: 1234.5 }, { duration: 310, ease })], () => ball.x)
  }
  const ship = { x: 0, y: 0.1, calls: 0 }
  const cutscene = [
    wait(33.3),
    together(
      repeat(2, tween(ship, { x: 97 }, { duration: 111, ease: timer.easeInOutBack, yoyo: true })),
      sequence(
        tween(ship, { y: -41 }, { duration: 170, ease: EASINGS.bezier }),
        call(() => ship.calls++),
        tween(ship, { y: 1e6 }, { duration: 190, ease: timer.easeOutBounce }),
      ),
    ),
  ]
  outputs.cutscene = play(cutscene, () => Object.values(ship).join())
  for (const bounce of [0, 0.3, 0.99]) outputs[`spring ${bounce}`] = chase(bounce)
  return outputs
}
