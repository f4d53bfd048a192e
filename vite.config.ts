import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { cataloguesPlugin } from './scripts/i18n/catalogues-plugin.ts';
import { macrosPlugin } from './scripts/i18n/macros-plugin.ts';
import { slimColyseus, slimThree } from './scripts/slim-plugins.ts';

const ICONS = [192, 512].map((size) => ({
  src: `icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
}));

/** The manifest names its icons, so they keep their names. */
const appIcons: Plugin = {
  name: 'app-icons',
  generateBundle() {
    for (const { src } of ICONS) {
      this.emitFile({
        type: 'asset',
        fileName: src,
        source: readFileSync(new URL(`textures/${src}`, import.meta.url)),
      });
    }
  },
};

const site: UserConfig = {
  base: './',
  plugins: [
    macrosPlugin(),
    cataloguesPlugin(),
    react(),
    slimThree,
    slimColyseus,
    appIcons,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Dumpster Dice',
        short_name: 'Dumpster Dice',
        display: 'standalone',
        theme_color: '#241b38',
        background_color: '#241b38',
        icons: ICONS,
      },
      strategies: 'injectManifest',
      srcDir: 'src/app',
      filename: 'sw.ts',
      // The worker is built apart, and would not follow --logLevel.
      integration: {
        configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: 'warn' }),
      },
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,glb,webp,png,woff2}', '**/language.*.full-*.json'],
        // It is a megabyte that few browsers need. Offline, they save a video as WebM.
        globIgnores: ['**/mediabunny-aac-encoder-*.js'],
        rollupFormat: 'iife',
      },
    }),
  ],
  build: {
    outDir: 'dist/site',
    // index.html turns older browsers away.
    target: ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1600,
    // The dice games' logic comes with the 3D game. It is imported dynamically to keep it out of the controller.
    rolldownOptions: { checks: { ineffectiveDynamicImport: false, bundlerTimings: false } },
    license: { fileName: 'licences.md' },
  },
};

/** The command line and the server. What `dependencies` lists is installed beside it, and the rest is bundled. */
const { dependencies, devDependencies } = JSON.parse(
  readFileSync(new URL('package.json', import.meta.url), 'utf8'),
);
const cli: UserConfig = {
  ssr: { external: Object.keys(dependencies), noExternal: Object.keys(devDependencies) },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      output: {
        chunkFileNames: '[name]-[hash].js',
        banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? cli : site));
