import { FRAME_MS, grows, listOf, nothing, type Probe, type Retro, reloading, same, times } from '../probe.js'

export function timerProbes(retro: Retro): Probe[] {
  const { Cooldown, Countdown, drive, FixedStep, formatTime, Scheduler, Stopwatch, TimeGroup } = retro
  const waiting = (tasks: number): { scheduler: InstanceType<typeof Scheduler<number>>; ids: number[] } => {
    const scheduler = new Scheduler<number>({ onFire: nothing })
    return { scheduler, ids: listOf(tasks, (task) => scheduler.after(1e11 - task, task)) }
  }
  return [
    grows('Scheduler: tasks all due at once', 1000, (tasks) => () => {
      const scheduler = new Scheduler()
      times(tasks, () => scheduler.after(100, nothing))
      scheduler.update(100)
    }),
    grows('Scheduler: cancel every task', 1000, (tasks) => () => {
      const { scheduler, ids } = waiting(tasks)
      for (const id of ids) scheduler.cancel(id)
    }),
    grows('Scheduler: pause and resume every task', 1000, (tasks) => {
      const { scheduler, ids } = waiting(tasks)
      return () => {
        for (const id of ids) scheduler.pauseTask(id)
        for (const id of ids) scheduler.resumeTask(id)
      }
    }),
    same('Scheduler: put off one task among others, and update', 1000, (tasks) => {
      const { scheduler, ids } = waiting(tasks)
      let [id] = ids
      return () => {
        scheduler.cancel(id)
        id = scheduler.after(500, 0)
        scheduler.update(FRAME_MS)
        return scheduler.remaining(id)
      }
    }),
    grows('Scheduler: catch up on a repeating task', 1000, (repeats) => {
      const scheduler = new Scheduler()
      scheduler.every(1, nothing)
      return () => scheduler.update(repeats)
    }),
    grows('Scheduler: snapshot and restore', 1000, (tasks) => reloading(waiting(tasks).scheduler)),
    grows('TimeGroup: add members, and remove the oldest each time', 1000, (count) => {
      const members = listOf(count, () => ({ update: nothing }))
      return () => {
        const group = new TimeGroup()
        for (const member of members) group.add(member)
        for (const member of members) group.remove(member)
      }
    }),
    grows('TimeGroup: members that all end in one update', 1000, (count) => () => {
      const group = new TimeGroup()
      times(count, () => group.add({ update: nothing, done: true }))
      group.update(FRAME_MS)
    }),
    grows('Cooldown: spend and regain charges', 100, (charges) => {
      const gun = new Cooldown({ duration: 70, charges, onReady: nothing })
      return () => {
        times(charges, () => gun.use())
        gun.update(70 * charges)
      }
    }),
    grows('Countdown: seconds in one update', 100, (seconds) => () => {
      new Countdown({ duration: seconds * 1000, onSecond: nothing }).update(seconds * 1000)
    }),
    grows('Countdown: subscribe, update and unsubscribe', 100, (listeners) => () => {
      const clock = new Countdown({ duration: 1000 })
      const stops = listOf(listeners, () => clock.subscribe(() => {}))
      clock.update(FRAME_MS)
      for (const stop of stops) stop()
    }),
    grows('Stopwatch: laps', 1000, (laps) => () => {
      const watch = new Stopwatch()
      times(laps, () => {
        watch.update(FRAME_MS)
        watch.lap()
      })
      return watch.laps
    }),
    grows('FixedStep: frames at 144 Hz', 100, (frames) => {
      const loop = new FixedStep({ onStep: nothing })
      return () => times(frames, () => loop.update(1000 / 144))
    }),
    grows(
      'formatTime',
      100,
      (calls) => () => times(calls, (call) => formatTime(call * 61_239, { decimals: 2 })),
    ),
    grows('drive: start and stop', 100, (clocks) => () => {
      for (const stop of listOf(clocks, () => drive(new Stopwatch()))) stop()
    }),
  ]
}
