const [MODERN, LEGACY] = ['2026-07-28', '2025-11-25']

/** Each way in which a client reaches a server: options for `connect`, and also what it must report. */
export const ROUTES = [
  { transport: 'streamable-http', revision: MODERN },
  { transport: 'streamable-http', revision: LEGACY },
  { transport: 'sse', revision: LEGACY },
  { transport: 'websocket', revision: MODERN },
  { transport: 'websocket', revision: LEGACY },
] as const

export const HTTP_ROUTES = ROUTES.filter((route) => route.transport !== 'websocket')

/** What `visit` reports when all is well. */
export const visited = (route: object) => ({
  ...route,
  tools: ['echo', 'work', 'finish', 'greet', 'restock'],
  echoed: { text: 'naïve日本語' },
  refused: true,
  worked: 'done',
  progress: [1, 2],
  greeted: 'Hello, Zoë',
  blob: '////',
  updated: 'shop://bytes/3',
  diagnostics: [],
})
