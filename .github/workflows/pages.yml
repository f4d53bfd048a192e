# Publishes the static site to GitHub Pages. docs/hosting.md says how to turn it on.
name: Publish to Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - run: npm run build
        env:
          # Optional: a repository variable with the address of a server for online rooms.
          VITE_DUMPSTER_DICE_SERVER: ${{ vars.DUMPSTER_DICE_SERVER }}
      - name: Give chat apps the whole address of the link's picture
        run: sed -i "s|\(property=\"og:image\" content=\"\)\./|\1$SITE/|" dist/site/index.html
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
