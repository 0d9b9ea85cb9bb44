"""The lit suite. Run one test with `lit.py -v BUILD/test/migrate/triple.cpp`.

%migrate CASE FOLDER [ARG...]   migrates a case and prints the result; see migrate_case.py
%java_case CASE FOLDER          lays out a case with a Java side; see java/Inputs/case.sh
%java_migrate [ARG...]          migrates the case in the current folder, and compiles the result with javac
%java_same [ARG...]             the same, and runs its class Caller before and after; see java/Inputs/same.sh
%javacpp                        the path of JavaCPP's jar
%database                       lists the sources in the current folder in a database; see shortcuts/Inputs/database.py
%agrees COMMAND [ARG...]        fails unless ndmigrate gives what it gives with --exhaustive, and prints that
%exits N COMMAND...             fails unless the command exits with N
%unprivileged COMMAND...        makes file modes count, even for root
%packaged COMMAND...            runs python or pre-commit with the packages of cli/Inputs/requirements.txt
%plugin                         the module for clang-tidy -load
%small_project                  writes three files over $SMALL_LIBRARY, which parses at once, and their database
%build                          the top of the build tree
%llvm                           the major version of LLVM
%cxxflags                       what compiles a snippet against lib-ndarray and test/include
%root                           the top of the source tree
"""

import os
import re
import shlex
import sys
from pathlib import Path

import lit.formats

SUITES = {"checks", "cli", "design", "java", "migrate", "robust", "shortcuts"}

config = globals()["config"]  # lit supplies it
root = Path(config.project_root)
here = root / "test"

config.name = "ndmigrate"
config.test_format = lit.formats.ShTest(execute_external=True)
config.test_source_root = str(here)
config.suffixes = [".cpp", ".test"]
config.excludes = {"Inputs"} | {entry.name for entry in here.iterdir()} - SUITES

includes = [root / "lib-ndarray/include", here / "include"]
cxxflags = shlex.join(["-std=c++11", *(f"-I{folder}" for folder in includes)])

config.environment["PATH"] = os.pathsep.join([*config.tool_dirs, config.environment["PATH"]])
# pip and Maven need the user's settings, and git must not depend on them.
settings = re.compile("(?i)pip_|maven_|java_home|.*_proxy$|ssl_")
config.environment.update({key: value for key, value in os.environ.items() if settings.match(key)})
config.environment.update(GIT_CONFIG_GLOBAL=str(here / "cli/Inputs/gitconfig"), GIT_CONFIG_NOSYSTEM="1")
config.environment["HOME"] = str(Path.home())
config.environment["XDG_CACHE_HOME"] = f"{config.test_exec_root}/cache"
config.environment["CASE_CXXFLAGS"] = cxxflags
config.environment["SMALL_LIBRARY"] = str(here / "differential/include")
config.environment["CASE_LIBRARY"] = config.ndarray_library

javacpp = shlex.join([str(here / "fetch.sh"), "org.bytedeco:javacpp:1.5.7", f"{config.test_exec_root}/jars"])

config.substitutions += [
    ("%java_case", shlex.quote(str(here / "java/Inputs/case.sh"))),
    ("%java_migrate", shlex.quote(str(here / "java/Inputs/migrate.sh")) + " %javacpp"),
    ("%java_same", shlex.quote(str(here / "java/Inputs/same.sh")) + " %javacpp"),
    ("%javacpp", f'"$({javacpp})"'),
    ("%migrate", shlex.join([sys.executable, str(here / "migrate_case.py")])),
    ("%database", shlex.join([sys.executable, str(here / "shortcuts/Inputs/database.py")])),
    ("%agrees", shlex.quote(str(here / "shortcuts/Inputs/agrees.sh"))),
    ("%exits", shlex.quote(str(here / "exits.sh"))),
    ("%unprivileged", "setpriv --bounding-set=-dac_override" if os.geteuid() == 0 else ""),
    ("%packaged", shlex.join([str(here / "cli/Inputs/packaged.sh"), sys.executable, f"{config.test_exec_root}/venv"])),
    ("%plugin", shlex.quote(config.plugin)),
    ("%small_project", shlex.quote(str(here / "robust/Inputs/project.sh"))),
    ("%build", shlex.quote(str(Path(config.test_exec_root).parent))),
    ("%llvm", config.llvm_major),
    ("%cxxflags", cxxflags),
    ("%root", shlex.quote(str(root))),
]
