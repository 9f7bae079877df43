import { createRequire } from 'node:module'

// libsql needs no compiler. SQLITE_DRIVER=node:sqlite, or the path of better-sqlite3, tests another driver.
const driver = createRequire(import.meta.url)(process.env.SQLITE_DRIVER ?? 'libsql')

export const openSqlite = (file) => new (driver.DatabaseSync ?? driver)(file)
