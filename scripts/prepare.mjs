// Makes the repository's root an installable `ferrule` command, for `npm install git+…`.
import { cpSync, realpathSync } from 'node:fs'
import { join, sep } from 'node:path'
import { buildWithoutTypes, layers, root } from './workspace.mjs'

// Every install in a checkout runs `prepare` too. Only one that began elsewhere wants the package.
if (`${realpathSync(process.env.INIT_CWD ?? root)}${sep}`.startsWith(root + sep)) process.exit()

// The outer install's choice of where and what to install must not reach the workspace's own.
const OUTER = /^(npm_config_(global|location|prefix|omit|production)|NODE_ENV)$/i
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER.test(name)))
buildWithoutTypes({ ...env, INIT_CWD: root })

// npm packs no links, so the libraries are copied to where the bridge will find them.
for (const name of layers.slice(0, -1).flat())
  for (const part of ['package.json', 'dist'])
    cpSync(join(root, 'packages', name, part), join(root, 'packages', 'node_modules', '@ferrule', name, part), {
      recursive: true,
    })
