import { buildPackage } from '../../config/tsup'

export default buildPackage('ai', 'togyzkumalak')
