// The client's end of each transport. It is apart from the server's, which so starts without compiling it.
export type * from './client/authorizer.js'
export * from './client/bridged.js'
export type { CredentialOptions } from './client/credentials.js'
export { HttpClient, type HttpClientOptions } from './client/http-client.js'
export { fetchSend, type HttpSend } from './client/http-send.js'
export { legacySseDialer } from './client/legacy-sse.js'
export { streamableDialer } from './client/streamable.js'
export { type SocketLoader, standardSockets, websocketDialer } from './client/websocket.js'
