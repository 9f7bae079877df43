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
    environment: npm
    permissions:
      contents: write # to push the tags
      id-token: write # npm trusts this in place of a stored token, and it signs the provenance
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # for the earlier releases' tags
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npx --yes pnpm install --frozen-lockfile
      - name: Name the author of the tags
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"
      - run: npx --yes pnpm release --provenance
      - run: git push origin --tags
