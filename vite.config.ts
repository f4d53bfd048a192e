import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [react()],
  build: { outDir: 'dist/site', assetsInlineLimit: 0, chunkSizeWarningLimit: 1500 },
});
