import { statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig, type Plugin } from 'vite'

const SITE = fileURLToPath(new URL('../site', import.meta.url))

/** Sends `/api` to `/api/`, as a static host does, so that the page's relative links work. */
const addSlashes: Plugin = {
  name: 'add-slashes',
  configurePreviewServer: ({ middlewares }) =>
    void middlewares.use((request, response, next) => {
      const name = /^\/([\w-]+)(?=\?|$)/.exec(request.url ?? '')?.[1]
      if (name && statSync(join(SITE, name), { throwIfNoEntry: false })?.isDirectory()) {
        response.writeHead(302, { location: `/${name}/` }).end()
      } else next()
    }),
}

/** How `pnpm start` serves the site. An unknown path is a 404, and not the playground. */
export default defineConfig({
  appType: 'mpa',
  build: { outDir: SITE },
  preview: { host: '127.0.0.1' },
  plugins: [addSlashes],
})
