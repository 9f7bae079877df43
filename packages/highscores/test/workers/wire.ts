// JSON that keeps what a store's calls need and JSON drops.
const SPECIAL = { '\0undefined': undefined, '\0Infinity': Infinity }

export const encode = (value) =>
  JSON.stringify(value, (_, part) => (part === undefined || part === Infinity ? `\0${part}` : part))

export const decode = (text) =>
  JSON.parse(text, (_, part) =>
    typeof part === 'string' && Object.hasOwn(SPECIAL, part) ? SPECIAL[part] : part,
  )
