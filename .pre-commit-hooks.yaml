# Both hooks run the ndmigrate on the PATH. They take no file names: a changed header affects other files.
- id: ndmigrate
  name: ndmigrate check
  description: Check the units that this commit can affect.
  entry: ndmigrate check --since HEAD
  language: system
  pass_filenames: false
  # pre-commit would skip a commit that only deletes a header.
  always_run: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
- id: ndmigrate-all
  name: ndmigrate check, every unit
  description: Check the whole project, as 'pre-commit run --all-files' in CI needs.
  entry: ndmigrate check
  language: system
  pass_filenames: false
  always_run: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
