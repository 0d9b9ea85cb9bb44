# usage: source action.sh FOLDER
# Lays out the action in FOLDER for run_ci_step.py. Its tools/run notes each call in FOLDER/calls, fails if
# FOLDER/broken exists, and leaves a build that installs a forwarder to the ndmigrate under test.
export GITHUB_ACTION_PATH=$1 RUNNER_CACHE=$1/cache
top=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../..")
rm -rf "$1"
mkdir -p "$1"/{checkers,cmake,docs/checks,rewriters,tools}
cp -r "$top"/{CMakeLists.txt,action.yml,integrations} "$1"
cat >"$1/tools/run" <<END
#!/bin/sh -e
cd "\$GITHUB_ACTION_PATH"
echo "\$1" >>calls
[ ! -e broken ] || exit 2
mkdir -p build
cat >build/cmake_install.cmake <<'INSTALL'
file(WRITE "\${CMAKE_INSTALL_PREFIX}/bin/ndmigrate" [[#!/bin/sh
exec "$(command -v ndmigrate)" "\$@"]])
file(CHMOD "\${CMAKE_INSTALL_PREFIX}/bin/ndmigrate" PERMISSIONS OWNER_READ OWNER_EXECUTE)
INSTALL
END
chmod +x "$1/tools/run"
