export type * from './client/authorizer.js'
