import './ui/theme.css'
import './ui/controls.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { guardSecondPresses } from './shared/second-press'
import { App } from './shell/app'

guardSecondPresses()
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
