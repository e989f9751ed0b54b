// The readers exported here default to this machine's environment and files. Those in config/ touch no Node API.
import { nodeOptions } from './config/node/load.js'
import * as portable from './config/normalize.js'
import * as entry from './config/server.js'

export { type ConfigBackup, type ExportOptions, exportConfig } from './config/export.js'
export { refreshHeaders } from './config/node/headers-helper.js'
export { type ConfigInput, type LoadOptions, loadConfig } from './config/node/load.js'
export { parseConfig } from './config/node/parse.js'
export { checkSetting } from './config/normalize.js'
export type * from './config/types.js'
export { parseStdioUrl } from './stdio-url.js'

/** Normalizes a config of any dialect, a backup, or an earlier result. A bad entry becomes that server's `error`. */
export const normalizeConfig: typeof portable.normalizeConfig = (config, options) =>
  portable.normalizeConfig(config, nodeOptions(options))

/** Normalizes one entry of any dialect, or a URL. What is wrong with it becomes the result's `error`. */
export const normalizeServer: typeof entry.normalizeServer = (name, value, options) =>
  entry.normalizeServer(name, value, nodeOptions(options))

/** A top-level table that is not the hub's, such as `bridge`, with its variables filled in. An unset one throws. */
export const expandTable: typeof portable.expandTable = (config, name, options) =>
  portable.expandTable(config, name, nodeOptions(options))
