# A job for .gitlab-ci.yml. Set NDMIGRATE_REPOSITORY, and adapt the line that configures your project.
ndmigrate:
  image: debian:12
  variables:
    NDMIGRATE_REPOSITORY: REPLACE-WITH-THE-GIT-URL-OF-NDMIGRATE
    NDMIGRATE_HOME: /opt/ndmigrate
    NDMIGRATE_BASELINE: ""
  # Drop this if your image already has a built ndmigrate in NDMIGRATE_HOME.
  before_script:
    - apt-get update
    - apt-get install -y --no-install-recommends ca-certificates g++ git make
    - git clone --depth 1 "$NDMIGRATE_REPOSITORY" "$NDMIGRATE_HOME"
    - '"$NDMIGRATE_HOME/tools/run" build'
  script:
    - cmake -S . -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    - >-
      "$NDMIGRATE_HOME/build/bin/ndmigrate" check -p build --format gitlab
      ${NDMIGRATE_BASELINE:+"--baseline=$NDMIGRATE_BASELINE"} > gl-code-quality-report.json
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
