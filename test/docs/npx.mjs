#!/usr/bin/env node
// Stands in for npx: it runs the installed copy of a package, and downloads nothing.
import { readFileSync } from 'node:fs'

const [name, ...args] = process.argv.slice(process.argv[2] === '-y' ? 3 : 2)
const directory = new URL(`../node_modules/${name}/`, import.meta.url)
const { bin } = JSON.parse(readFileSync(new URL('package.json', directory), 'utf8'))
const script = new URL(typeof bin === 'string' ? bin : Object.values(bin)[0], directory)
process.argv = [process.execPath, script.pathname, ...args]
await import(script)
