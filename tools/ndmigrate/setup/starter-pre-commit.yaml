  - repo: local
    hooks:
      - id: ndmigrate
        name: ndmigrate check
        entry: ndmigrate
        args: [%ARGUMENTS%]
        language: system
        pass_filenames: false
        always_run: true
        stages: [pre-commit]
