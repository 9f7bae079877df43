import type { Happening } from './rules/game.js'

const SOUNDS: Record<
  Happening['type'],
  [wave: OscillatorType, fromHz: number, toHz: number, seconds: number]
> = {
  shot: ['triangle', 900, 300, 0.07],
  hit: ['square', 200, 140, 0.04],
  break: ['sawtooth', 170, 40, 0.22],
  crash: ['sawtooth', 320, 20, 0.9],
  wave: ['sine', 260, 1040, 0.5],
}

let audio: AudioContext | undefined

export function playSound({ type }: Happening): void {
  audio ??= new AudioContext()
  if (audio.state !== 'running') return void audio.resume()
  const [wave, fromHz, toHz, seconds] = SOUNDS[type]
  const end = audio.currentTime + seconds
  const tone = new OscillatorNode(audio, { type: wave, frequency: fromHz })
  const volume = new GainNode(audio, { gain: 0.08 })
  tone.frequency.exponentialRampToValueAtTime(toHz, end)
  volume.gain.exponentialRampToValueAtTime(0.002, end)
  tone.connect(volume).connect(audio.destination)
  tone.start()
  tone.stop(end)
}
