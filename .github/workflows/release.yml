name: Release

# A tag such as v1.2.3 makes a draft release. docs/releasing.md has the steps.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq nsis

      - name: The wheel, which must have the tag's version
        run: |
          python -m pip wheel --no-deps --wheel-dir dist .
          if ! ls dist/labyrinthus_access-"${GITHUB_REF_NAME#v}"-*.whl; then
            echo "The tag $GITHUB_REF_NAME is not the version in labyrinthus_access/__init__.py."
            exit 1
          fi
      - name: The installer and the portable zip
        run: python release/build_windows.py dist
      - name: The site
        run: |
          python release/build_site.py site
          cd site && zip -q -r "../dist/Labyrinthus-Access-${GITHUB_REF_NAME#v}-site.zip" .
      - name: Checksums
        working-directory: dist
        run: sha256sum -- * > ../SHA256SUMS && mv ../SHA256SUMS .

      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  pages:
    if: vars.PUBLISH_SITE == 'true'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
