import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { viteSingleFile } from 'vite-plugin-singlefile'

// A page opened from disk may not load modules or workers, so everything is inlined into index.html.
export default defineConfig({
  plugins: [react(), viteSingleFile()],
  // The first versions with light-dark().
  build: { cssTarget: ['chrome123', 'firefox120', 'safari17.5'], modulePreload: false },
})
