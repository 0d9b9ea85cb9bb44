  - repo: local
    hooks:
      - id: ndmigrate
        name: ndmigrate check
        entry: sh
        args: [%SCRIPT%]
        language: system
        pass_filenames: false
        always_run: true
        # Or a pass would hide what was not checked.
        verbose: true
        stages: [pre-commit]
