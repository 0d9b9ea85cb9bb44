name: ndmigrate
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ndmigrate:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0, submodules: recursive}
      - name: Write compile_commands.json
        env:
          SOURCE: %SOURCE%
          BUILD: %BUILD%
        run: %CONFIGURE%
      - uses: %ACTION%
        with:
          build-dir: %BUILD%
          baseline: %BASELINE%
          since: ${{ github.event.pull_request.base.sha }}
