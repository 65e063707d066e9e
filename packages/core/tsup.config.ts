import { buildPackage } from '../../config/tsup'

export default buildPackage('kit', 'laws')
