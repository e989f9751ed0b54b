// What calls other servers. It is apart from the index, so that a server starts without compiling it.
export * from './era/link.js'
export * from './era/park.js'
