/** `pnpm tarballs`: packs each built package into `tarballs/NAME.tgz`, which npm, pnpm and Yarn all install. */
import { mkdirSync } from 'node:fs'
import { fromRoot, PACKAGES, ROOT } from '../root'
import { pack } from './pack'

const folder = fromRoot('tarballs')
mkdirSync(folder, { recursive: true })
for (const name of PACKAGES) console.log(pack(ROOT, name, folder))
