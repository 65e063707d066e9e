/** A Verdaccio on a free loopback port, with no uplinks. It sends its parent the port, and ends when the parent does. */
import type { AddressInfo } from 'node:net'
import { runServer } from 'verdaccio'

const storage = process.argv[2]!
const server = await runServer({
  self_path: storage,
  storage,
  uplinks: {},
  web: { enable: false },
  packages: { '@parlor/*': { access: '$all', publish: '$all' } },
  log: { type: 'stdout', level: 'error' },
} as never)
server.listen(0, '127.0.0.1', () => process.send!((server.address() as AddressInfo).port))
process.on('disconnect', () => process.exit())
