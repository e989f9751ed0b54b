import { compile } from '../compile.mjs'

await compile(import.meta.url, 'main')
await import('./dist/main.js')
