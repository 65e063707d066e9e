/** `pnpm test:api` compares each entry point's built types with its committed report; `pnpm api` rewrites the reports. */
import { mkdirSync } from 'node:fs'
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor'
import { fromRoot, manifestIn, PACKAGES } from './root'

const update = process.argv.includes('--update')
const silent = { default: { logLevel: ExtractorLogLevel.None } }
let [passed, failed] = [0, 0]

for (const name of PACKAGES) {
  const projectFolder = fromRoot('packages', name)
  mkdirSync(`${projectFolder}/api`, { recursive: true })
  for (const subpath of Object.keys(manifestIn(projectFolder).exports).filter((key) => !key.endsWith('.json'))) {
    const entry = subpath.slice(2) || 'index'
    const types = `${projectFolder}/dist/${entry}.d.cts`
    const compilerOptions = { strict: true, target: 'ES2022', module: 'NodeNext', types: [] }
    const config = ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: `${projectFolder}/package.json`,
      configObject: {
        projectFolder,
        mainEntryPointFilePath: types,
        newlineKind: 'lf',
        compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
        apiReport: {
          enabled: true,
          reportFileName: entry,
          reportFolder: `${projectFolder}/api`,
          reportTempFolder: fromRoot('e2e/.cache/api', name),
          // A subpath's other types are the root's, and stand in its report.
          includeForgottenExports: entry === 'index',
        },
        // TypeDoc is the judge of the doc comments.
        messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
      },
    })
    if (Extractor.invoke(config, { localBuild: update, printApiReportDiff: !update }).succeeded) passed++
    else failed++
  }
}

if (failed > 0) console.error('The public API has changed. If that is meant, and breaks no user, run: pnpm api')
console.log(`api: ${passed} passed, ${failed} failed`)
process.exitCode = failed > 0 ? 1 : 0
