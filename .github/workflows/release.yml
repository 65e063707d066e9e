name: Release

# While changesets are waiting, this keeps a pull request that versions the packages. Merging that publishes them.
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

concurrency: release

jobs:
  release:
    # Only a push that passed, and only while it is still the head of main, which is what gets checked out.
    if: >-
      github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: pnpm
      - run: pnpm install --frozen-lockfile
      - name: Name this repository in each package, as provenance requires
        run: |
          url="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          for folder in packages/*; do
            (cd "$folder" && npm pkg set repository.type=git "repository.url=git+$url.git" "repository.directory=$folder" \
              "homepage=$url/tree/main/$folder#readme" "bugs=$url/issues")
          done
      - uses: changesets/action@v1
        with:
          version: pnpm release:version
          publish: pnpm release
          title: Version the packages
          commit: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"
