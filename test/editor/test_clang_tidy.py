"""ndmigrate-clang-tidy, run as an IDE runs clang-tidy."""

import re
import subprocess
import unittest
from pathlib import Path

from sample_project import ARRAY_IN_PIECES, BUILD, DOUBLED_OFFSET, NEEDS_RESOURCE_HEADERS, make_project


class ClangTidyTest(unittest.TestCase):
    def tidy(self, *arguments, exit_code=0):
        command = [BUILD / "bin/ndmigrate-clang-tidy", *arguments]
        result = subprocess.run(command, capture_output=True, text=True, timeout=120)
        self.assertEqual(result.returncode, exit_code, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def test_our_check_and_a_stock_one_run_together(self):
        source = make_project(self, NEEDS_RESOURCE_HEADERS + ARRAY_IN_PIECES)
        output = self.tidy("--checks=-*,nd4j-*,modernize-use-nullptr", source)
        self.assertEqual(
            re.findall(r"(?:warning|error): .* \[(.*)\]", output),
            ["modernize-use-nullptr", "nd4j-unpacked-array-params"],
        )

    def test_fix_edits_the_file(self):
        source = make_project(self, DOUBLED_OFFSET)
        self.tidy("--fix", source)
        self.assertEqual(source.read_text(), DOUBLED_OFFSET.replace("x.offset() + ", ""))

    def test_flags_follow_two_dashes_and_errors_set_the_exit_code(self):
        source = make_project(self, "#ifdef WANTED\n" + NEEDS_RESOURCE_HEADERS + "#endif\n")
        checks = ["--checks=-*,modernize-use-nullptr", "--warnings-as-errors=*"]
        output = self.tidy(*checks, source, "--", "-DWANTED", exit_code=1)
        self.assertEqual(re.findall(r"error: (.*) \[", output), ["use nullptr"])

    def test_the_resource_folder_is_real(self):
        # Debian's Clang has a fallback for a missing one, so a clean parse does not show this.
        log = self.tidy("--extra-arg=-v", make_project(self, NEEDS_RESOURCE_HEADERS))
        self.assertTrue(Path(re.search(r'"-resource-dir" "(.*?)"', log)[1], "include/stddef.h").is_file(), log)

    def test_the_list_of_checks_has_ours_and_the_stock_ones(self):
        listed = self.tidy("--list-checks", "--checks=*").split()
        for check in ("nd4j-offset-in-buffer", "bugprone-use-after-move", "clang-analyzer-core.DivideZero"):
            self.assertIn(check, listed)


if __name__ == "__main__":
    unittest.main()
