// Builds, then runs `ferrule serve` with the given arguments. If they name no server, it serves examples/toolbox.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { buildWithoutTypes, root } from './workspace.mjs'

buildWithoutTypes()

const given = process.argv.slice(2)
const first = given[0] ?? '-'
// npm takes the first `--` for itself, so `npm start -- npx …` arrives with none.
const args = first.startsWith('-') || first.includes('://') ? given : ['--', ...given]
const isUrlTarget =
  args.at(-1)?.includes('://') &&
  !['--allow-origin', '--header', '-H', '--env', '-e'].includes(args.at(-2)) &&
  !args.at(-1).startsWith('-')
const named = isUrlTarget || args.some((word) => /^(--$|--config|-c)/.test(word))
const cli = join(root, 'packages', 'bridge', 'dist', 'cli.js')
const toolbox = ['--', process.execPath, join(root, 'examples', 'toolbox', 'server.mjs')]

// A checkout has no `ferrule` on its PATH, so the call to try is spelt as it works here.
const write = process.stderr.write.bind(process.stderr)
const call = named ? 'tools' : `call time '{"zone":"Asia/Tokyo"}'`
process.stderr.write = (text, ...rest) =>
  write(
    typeof text === 'string' ? text.replace(/^Try: ferrule tools/, `Try: npm run -s ferrule -- ${call}`) : text,
    ...rest,
  )

process.chdir(process.env.INIT_CWD ?? '.')
process.argv = [process.execPath, cli, 'serve', ...args, ...(named ? [] : toolbox)]
await import(pathToFileURL(cli).href)
