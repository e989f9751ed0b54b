export { nearest } from './nearest.js'
export type * from './types.js'
