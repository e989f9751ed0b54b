// Makes several calls at once, on its parent's word, with the logins in a token file.
import { once } from 'node:events'
import { storedLogins, tokenFile } from '@ferrule/client/oauth/node'

const [url, file, calls] = process.argv.slice(2)
const auth = storedLogins({ store: tokenFile(file) })
const request = { server: url, url, method: 'POST', signal: new AbortController().signal }
const call = async () => (await fetch(url, { method: 'POST', headers: await auth.headers(request) })).status

process.send('ready')
await once(process, 'message')
process.send(await Promise.all(Array.from({ length: Number(calls) }, call)))
