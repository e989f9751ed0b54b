import { execFileSync } from 'node:child_process'
import { findProgram } from './programs.js'

/** For `describe.skipIf(!openssl)`. */
export const openssl = findProgram('openssl')

/** A key and its certificate for `names`, as in `IP:127.0.0.1,DNS:a.test`. */
export function selfSigned(names: string): { key: string; cert: string } {
  const args = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -days 1 -subj /CN=localhost'
  const pem = execFileSync(openssl!, [...args.split(' '), '-addext', `subjectAltName=${names}`], { stdio: 'pipe' })
  const [key, cert] = `${pem}`.split(/(?=-----BEGIN CERTIFICATE)/) as [string, string]
  return { key, cert }
}
