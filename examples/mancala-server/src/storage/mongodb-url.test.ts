import { expect, it } from 'vitest'
import { readMongodbUrl } from './mongodb-url'

it.each([
  ['mongodb://a', ['mancala']],
  ['mongodb://a/?tlsCAFile=/etc/ca.pem', ['mancala']],
  ['mongodb://ann:p%2Fw@a,b/my%2Dgames?appName=x/y', ['my-games']],
  ['mongodb://a:27017?tlsCAFile=/etc/ca.pem', ['mancala', 'test']],
])('finds the games of %s in %j', (url, databases) => expect(readMongodbUrl(url).databases).toEqual(databases))

it("leaves a URL's timeouts alone, in any case", () => {
  const { timeouts, majorityMs } = readMongodbUrl(
    'mongodb://a/?serverselectiontimeoutms=9&socketTimeoutMS=0&wtimeoutms=7',
  )
  expect([timeouts, majorityMs]).toEqual([{ waitQueueTimeoutMS: 3000, connectTimeoutMS: 3000 }, 7])
})

it.each(['mongodb://a,b', 'mongodb://a/?replicaSet=games', 'mongodb+srv://games.example.com'])(
  'outwaits an election on %s',
  (url) => expect(readMongodbUrl(url).timeouts.serverSelectionTimeoutMS).toBe(15_000),
)

it.each([
  ['mongodb://a', 3000],
  ['mongodb://a,b', 15_000],
  ['mongodb://a/?socketTimeoutMS=8000', 8000],
  ['mongodb://a/?wtimeoutMS=9000', 9000],
  ['mongodb://a/?socketTimeoutMS=0', 0],
])('gives a whole call on %s the longest of its waits', (url, ms) => expect(readMongodbUrl(url).callMs).toBe(ms))
