import { startRedis } from '../../support/services.mjs'

// Finding Redis a port must not pass for the sample's own listening.
const { send } = process
process.send = () => true
const redis = await startRedis()
process.send = send
redis.unref()
process.env.REDIS_URL = redis.url
// A sample may be told to end before it has set up its own handler.
process.once('SIGTERM', () => process.exit())
