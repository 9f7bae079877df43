import type { Log } from '../log.js'

function line(fields: { err?: unknown }, msg: string): string {
  // An error's other fields can hold a secret.
  const err = fields.err instanceof Error ? fields.err.stack : fields.err
  return JSON.stringify({ ...fields, err, msg })
}

export const log: Log = {
  info: (fields, message) => console.log(line(fields, message)),
  error: (fields, message) => console.error(line(fields, message)),
}
