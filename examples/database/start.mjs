import { compile } from '../compile.mjs'

await compile(import.meta.url, 'main', 'embedded-worker')
await import('./dist/main.js')
