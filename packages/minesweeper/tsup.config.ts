import { buildPackage } from '../../config/tsup'

export default buildPackage('solver', 'replays')
