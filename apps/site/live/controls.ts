import { h, type Ref, type VNode } from 'vue'

const bound = (value: Ref<string>): object => ({
  value: value.value,
  onInput(event: Event): void {
    value.value = (event.target as HTMLInputElement).value
  },
})

export function choice(label: string, value: Ref<string>, options: string[]): VNode {
  return h('label', [
    `${label} `,
    h(
      'select',
      bound(value),
      // The built page shows `selected`, and not the select's `value`.
      options.map((option) => h('option', { selected: option === value.value }, option)),
    ),
  ])
}

export function textBox(label: string, value: Ref<string>): VNode {
  return h('label', [`${label} `, h('input', { size: 10, ...bound(value) })])
}

export function button(label: string, onClick: () => void): VNode {
  return h('button', { type: 'button', onClick }, label)
}

export function livePicture(controls: VNode[], picture: VNode): VNode {
  return h('figure', { class: 'live' }, [h('div', { class: 'controls' }, controls), picture])
}
