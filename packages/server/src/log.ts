/** An error goes in the field `err`. */
export type Log = Record<'info' | 'error', (fields: object, message: string) => void>
