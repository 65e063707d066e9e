import { mutatePackage } from '../../config/stryker.mjs'

export default mutatePackage()
