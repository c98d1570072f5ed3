name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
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
      RELEASE: ${{ github.event_name == 'push' && github.ref_type == 'tag' }}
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
        if: env.PUBLISH == 'true' || env.RELEASE == 'true'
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
      - if: env.RELEASE == 'true'
        uses: actions/upload-artifact@v4
        with:
          name: one-file
          path: dist/spider.html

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

  # People can then play without building anything.
  release:
    needs: build
    if: github.event_name == 'push' && github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: one-file
      # A tag that was made on GitHub's Releases page has its release already.
      - name: Attach spider.html to the release
        run: |
          gh release view "$TAG" >/dev/null || gh release create "$TAG" --verify-tag --notes "Download spider.html and open it to play."
          gh release upload "$TAG" spider.html --clobber
