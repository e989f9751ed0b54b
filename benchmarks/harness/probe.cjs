// Preloaded into every measured process. Reports the process's own CPU time and memory, and takes profiles.
const { Server } = require('node:net')

// Whatever a contestant asks for, it gets a free port on loopback: supergateway has no flag for that.
const { listen } = Server.prototype
Server.prototype.listen = function (...args) {
  this.once('listening', () => process.send({ type: 'listening', value: this.address().port }))
  const callback = args.find((arg) => typeof arg === 'function')
  return listen.call(this, { port: 0, host: '127.0.0.1' }, callback)
}

let inspector
const commands = {
  usage() {
    const { user, system } = process.cpuUsage()
    return { cpu: user + system, rss: process.memoryUsage.rss() }
  },
  async startProfile() {
    inspector = new (require('node:inspector/promises').Session)()
    inspector.connect()
    await inspector.post('Profiler.enable')
    await inspector.post('Profiler.setSamplingInterval', { interval: 250 })
    await inspector.post('Profiler.start')
  },
  stopProfile: async () => (await inspector.post('Profiler.stop')).profile,
}

process.on('message', async ({ type }) => {
  if (type in commands) process.send({ type, value: await commands[type]() })
})
process.on('disconnect', () => process.exit())
