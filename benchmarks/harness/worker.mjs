// The measured process of the rows whose contestant makes the calls: worker.mjs MODULE CONTESTANT [ARGS...]
import { load, timeEach } from './drive.mjs'

const [module, ...args] = process.argv.slice(2)
const { prepare } = await import(`../workers/${module}.mjs`)
const work = await prepare(...args)
const loops = { load, timeEach }

process.on('message', async ({ type, value }) => {
  if (type in loops) process.send({ type, value: await loops[type](work, value) })
})
process.send({ type: 'ready' })
