name: Publish the package

on:
  push:
    tags: ["v*"]

permissions:
  contents: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # One test builds the first release.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Check that the tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: ./x test
      - run: ./x test-shipping
      - run: ./x package
      - name: Attach the packages to a release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Stage the package at npm
        run: |
          # The first version is published by hand, and may then be tagged.
          name=$(node -p 'require("./package.json").name')
          if [ -n "$(npm view "$name@${GITHUB_REF_NAME#v}" version 2>/dev/null)" ]; then exit 0; fi
          npm install --global 'npm@>=11.15.0'
          # npm checks the package's repository against the one that publishes it.
          tar --extract --file packages/*.tgz --directory "$RUNNER_TEMP"
          cd "$RUNNER_TEMP/package"
          npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          case $GITHUB_REF_NAME in *-*) channel=next ;; *) channel=latest ;; esac
          npm stage publish --access public --tag "$channel"
