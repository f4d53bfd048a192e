// The shared styles come first, so that a game's own can override them.
import '../ui/styles/index.css';
import { StrictMode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { watchKeyLayout } from '../input/key-labels';
import { ignoreStrayPresses } from '../input/stray-presses';
import { surviveTranslation } from '../ui/survive-translation';
import { App } from './App';
import { watchPage } from './page-events';
import { startRouter } from './router';

function hasWebGL(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

function start(root: Root): void {
  if (hasWebGL()) {
    surviveTranslation();
    ignoreStrayPresses();
    watchKeyLayout();
    watchPage();
    startRouter();
    root.render(
      <StrictMode>
        <App />
      </StrictMode>,
    );
  } else {
    root.render(
      <main className="plain-message">
        <h1>Dumpster Dice needs WebGL 2</h1>
        <p>
          This browser has it switched off, or can't use it on this machine. Turn on graphics acceleration in
          the browser's settings, or try a recent Chrome, Edge, Firefox or Safari.
        </p>
      </main>,
    );
  }
}

// In a browser that is too old, index.html has put a message in place of the root.
const container = document.getElementById('root');
if (container) start(createRoot(container));
