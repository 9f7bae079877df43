import { everyFrame } from '@retro/timer'
import { onMounted, onUnmounted } from 'vue'

/** Calls back at each frame while the component is in a page. */
export function useFrames(onFrame: (dt: number) => void): void {
  let stop: (() => void) | undefined
  onMounted(() => {
    stop = everyFrame(onFrame)
  })
  onUnmounted(() => stop?.())
}
