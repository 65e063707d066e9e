import { buildPackage } from '../../config/tsup'

export default buildPackage('bots', 'kit', 'laws')
