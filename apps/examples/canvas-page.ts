// What the pages of Dot Chase and Three Keys share.
import type { Point, Side } from '@retro/seeded-maze'

export const canvas = document.querySelector('canvas') as HTMLCanvasElement
export const context = canvas.getContext('2d') as CanvasRenderingContext2D

export const ARROWS: Record<string, Side | undefined> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
}

const seed = new URLSearchParams(location.search).get('seed') ?? Date.now()

export function seedFor(round: number): string {
  return `${seed} ${round}`
}

export function write(id: string, text: string): void {
  const element = document.getElementById(id)
  if (element && element.textContent !== text) element.textContent = text
}

/** In the canvas's own pixels. */
export function pointOn({ clientX, clientY }: PointerEvent): Point {
  const { left, top, width } = canvas.getBoundingClientRect()
  return { x: ((clientX - left) * canvas.width) / width, y: ((clientY - top) * canvas.width) / width }
}
