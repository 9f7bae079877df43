name: Publish

# Started by hand. docs/releasing.md says what must be set up first.
on: workflow_dispatch

permissions:
  contents: read

concurrency: publish

env:
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  ci:
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/ci.yml

  publish:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write # to push the tags
      id-token: write # to sign the provenance
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # for the earlier releases' tags
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
      - run: npx --yes pnpm install --frozen-lockfile
      - name: Name the author of the tags
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"
      - run: npx --yes pnpm release --provenance
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
      - run: git push origin --tags
