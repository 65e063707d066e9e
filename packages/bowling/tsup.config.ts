import { buildPackage } from '../../config/tsup'

export default buildPackage('analysis', 'league')
