// Preloaded into each server, which only has to list its tools: it may not connect, resolve a name, listen,
// or start a program that this file would not reach. This keeps well-behaved code quiet; it is not a sandbox.
const childProcess = require('node:child_process')
const dgram = require('node:dgram')
const dns = require('node:dns')
const net = require('node:net')

const refusal = (what) => Object.assign(new Error(`The search benchmark does not allow ${what}`), { code: 'EPERM' })

function forbid(owner, names, what) {
  for (const name of names) {
    owner[name] = () => {
      throw refusal(what)
    }
  }
}

// TLS, HTTP and fetch all end here. The error is an event, as it would be on a machine with no network.
net.Socket.prototype.connect = function () {
  this.connecting = true
  setImmediate(() => this.destroy(refusal('connections')))
  return this
}
forbid(net.Server.prototype, ['listen'], 'listening')
forbid(dgram.Socket.prototype, ['bind', 'connect', 'send'], 'datagrams')
for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  const lookups = Object.getOwnPropertyNames(owner).filter((name) => /^(lookup|resolve|reverse)/.test(name))
  forbid(owner, lookups, 'name lookups')
}
forbid(childProcess.ChildProcess.prototype, ['spawn'], 'child processes')
forbid(childProcess, ['spawnSync', 'execSync', 'execFileSync'], 'child processes')
require('node:module').syncBuiltinESMExports()
