name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    # Debian 12 offers the pinned C sources and all three browser engines.
    container:
      image: python:3.11-bookworm
      options: --shm-size=2g
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    env:
      SPIDER_CACHE: /var/cache/spider
      PUBLISH: ${{ github.event_name != 'pull_request' && github.ref == 'refs/heads/main' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # With pygame and the solver compiled already, the 2 GB compiler is never fetched.
      - name: Keep the runtime between runs
        uses: actions/cache@v5
        with:
          path: |
            /var/cache/spider/pygame-*
            /var/cache/spider/core-*
            /var/cache/spider/native-*
            /var/cache/spider/pyodide-*
            /var/cache/spider/library-*
            !/var/cache/spider/pyodide-build-*
          key: runtime-${{ hashFiles('builder/**', 'game/spider/solver/core/**', 'pyproject.toml') }}
          restore-keys: runtime-
      - name: Check and test
        run: bash .ci/run
      - name: Find the site's address
        id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      - name: Build
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          SERVICE: ${{ vars.SPIDER_SERVICE }}
        run: ./build.sh --address "$ADDRESS" --service "$SERVICE"
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: build
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
