"""ndmigrate-clangd, driven as an editor drives it. Edits stay unsaved."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

from lsp_client import Client, apply_edits
from sample_project import ARRAY_IN_PIECES, BUILD, DOUBLED_OFFSET, NEEDS_RESOURCE_HEADERS, make_project

CAPABILITIES = {
    "textDocument": {
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
        # Otherwise each note arrives as a diagnostic of its own.
        "publishDiagnostics": {"relatedInformation": True},
    }
}


def codes(diagnostics):
    return [diagnostic.get("code") for diagnostic in diagnostics]


FILTER = "FastCheckFilter: Loose"
WORKING = f"Diagnostics: {{ClangTidy: {{Add: nd4j-*, {FILTER}}}}}\n"
DATABASE = "the project's own database"
NEEDS_EXTRA_ARGS = {
    ".clang-tidy": "ExtraArgsBefore: [-DFIRST]\nExtraArgs: [-DSECOND]\n",
    "main.cpp": f"#if FIRST && SECOND\n{DOUBLED_OFFSET}#endif\n#include <array/NDArray.h>\n",
}

# The files to write over a working project, and the reason that 'doctor' must give; None if findings show.
SETTINGS = [
    ({".clangd": "", ".clang-tidy": "Checks: nd4j-*"}, "FastCheckFilter"),
    ({".clangd": WORKING.replace("Add: nd4j-*, ", ""), ".clang-tidy": "Checks: '-*'"}, "no nd4j check is on"),
    ({".clangd": WORKING, ".clang-tidy": "Checks: '-*'"}, None),
    ({".clangd": WORKING + "---\nDiagnostics: {ClangTidy: {Remove: ['*']}}"}, "no nd4j check is on"),
    ({".clangd": WORKING + "---\nDiagnostics: {Suppress: '*'}"}, "Suppress"),
    ({".clangd": WORKING + "If: {PathMatch: main}"}, "FastCheckFilter"),
    ({".clangd": WORKING + "If: {PathMatch: [x, 'main.*']}"}, None),
    ({".clangd": WORKING + "If: {PathExclude: '.*cpp'}"}, "FastCheckFilter"),
    ({".clangd": WORKING + "CompileFlags: {CompilationDatabase: gone}"}, "no compile database"),
    ({"compile_commands.json": "[]", "build/compile_commands.json": DATABASE}, "is empty"),
    ({".clangd": WORKING + "CompileFlags: {Remove: [-I*]}"}, "CompileFlags.Remove"),
    ({".clangd": WORKING + "CompileFlags: {Remove: [-W*]}"}, None),
    ({".clangd": WORKING, **NEEDS_EXTRA_ARGS}, "ExtraArgs"),
    ({".clangd": WORKING + "CompileFlags: {Add: [-DFIRST, -DSECOND]}", **NEEDS_EXTRA_ARGS}, None),
    ({".clangd": WORKING + "Index: ["}, ".clangd does not parse"),
    ({".clang-tidy": "Checks: nd4j-*\nFromALaterRelease: 1"}, ".clang-tidy does not parse"),
    ({".clangd": "", "home/clangd/config.yaml": WORKING}, None),
    ({"home/clangd/config.yaml": WORKING.replace("Loose", "Strict")}, "FastCheckFilter"),
]

KERNEL = """\
#include <array/NDArray.h>

__global__ void nothing() {}
#if FROM_HOST_FLAGS && FIRST && SECOND && FROM_FILE && defined(__CUDA__)
float first(sd::NDArray& x) { return x.bufferAsT<float>()[x.offset() + 1]; }
#endif
"""


def environment_for(source):
    # The developer's own clangd settings and cache stay out of the test.
    home = str(source.parent / "home")
    return {**os.environ, "XDG_CONFIG_HOME": home, "XDG_CACHE_HOME": home, "CLANGD_FLAGS": ""}


def ndmigrate(source, *arguments):
    command = [BUILD / "bin/ndmigrate", *arguments]
    settings = {"cwd": source.parent, "env": environment_for(source), "timeout": 120}
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **settings).stdout


class ClangdTest(unittest.TestCase):
    def open(self, source):
        """Starts a server, opens the file, and returns its diagnostics."""
        command = [BUILD / "bin/ndmigrate-clangd", "--log=error", "--background-index=false"]
        client = self.client = Client(command, environment_for(source))
        self.addCleanup(lambda: self.assertEqual(client.shut_down(), 0))
        self.client.request("initialize", {"rootUri": source.parent.as_uri(), "capabilities": CAPABILITIES})
        self.client.notify("initialized", {})
        self.uri, self.version, self.text = source.as_uri(), 1, source.read_text()
        document = {"uri": self.uri, "languageId": "cpp", "version": self.version, "text": self.text}
        self.client.notify("textDocument/didOpen", {"textDocument": document})
        return self.client.diagnostics(self.uri, self.version)

    def change(self, text):
        self.version, self.text = self.version + 1, text
        document = {"uri": self.uri, "version": self.version}
        self.client.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})
        return self.client.diagnostics(self.uri, self.version)

    def actions(self, span, diagnostics):
        params = {"textDocument": {"uri": self.uri}, "range": span, "context": {"diagnostics": diagnostics}}
        return self.client.request("textDocument/codeAction", params)

    def quick_fix(self, diagnostic):
        fixes = [action for action in self.actions(diagnostic["range"], [diagnostic]) if action["kind"] == "quickfix"]
        self.assertEqual(len(fixes), 1, fixes)
        return self.change(apply_edits(self.text, fixes[0]["edit"]["changes"][self.uri]))

    def test_quick_fix_takes_a_doubled_offset_out(self):
        found = self.open(make_project(self, DOUBLED_OFFSET))
        self.assertEqual(codes(found), ["nd4j-double-offset"])
        self.assertEqual(found[0]["range"]["start"]["line"], 2)
        self.assertEqual(self.quick_fix(found[0]), [])
        self.assertEqual(self.text, DOUBLED_OFFSET.replace("x.offset() + ", ""))

    def test_quick_fix_converts_a_static_function_and_its_caller(self):
        self.convert(self.open(make_project(self, ARRAY_IN_PIECES)))

    def test_quick_fix_reads_the_buffer_and_not_the_disk(self):
        self.assertEqual(self.open(make_project(self, "// Nothing is saved yet.\n")), [])
        self.convert(self.change(ARRAY_IN_PIECES))

    def convert(self, found):
        self.assertEqual(codes(found), ["nd4j-unpacked-array-params"])
        self.assertEqual(self.quick_fix(found[0]), [])
        self.assertRegex(self.text, r"static float last\(OpaqueNDArray \w+\)")
        self.assertIn("->bufferAsT<float>();", self.text)
        self.assertIn("return last(&x);", self.text)

    def test_checks_are_skipped_without_the_fast_check_filter(self):
        source = make_project(self, ARRAY_IN_PIECES)
        source.with_name(".clangd").write_text("Diagnostics: {UnusedIncludes: None}\n")
        self.assertEqual(self.open(source), [])

    def test_init_shows_what_the_command_would_whatever_clang_tidy_and_the_build_folder_are(self):
        source = make_project(self, ARRAY_IN_PIECES + DOUBLED_OFFSET)
        source.with_name(".clangd").unlink()
        source.with_name(".clang-tidy").write_text("Checks: '-*,bugprone-unused-raii,-nd4j-unpacked-*'\n")
        build = source.with_name('the "out": #1')
        build.mkdir()
        source.with_name("compile_commands.json").rename(build / "compile_commands.json")
        ndmigrate(source, "init", "--editor")
        self.assertEqual(codes(self.open(source)), ["nd4j-double-offset"])

    def test_doctor_says_whether_clangd_shows_findings_and_why_not(self):
        for files, reason in SETTINGS:
            with self.subTest(files):
                source = make_project(self, DOUBLED_OFFSET)
                database = source.with_name("compile_commands.json").read_text()
                for name, text in files.items():
                    (source.parent / name).parent.mkdir(parents=True, exist_ok=True)
                    (source.parent / name).write_text(text.replace(DATABASE, database))
                self.assertEqual("nd4j-double-offset" in codes(self.open(source)), reason is None)
                said = rf"warning +editor +.* in main.cpp: .*{reason}" if reason else "ok +editor"
                build = "build" if "build/compile_commands.json" in files else "."
                self.assertRegex(ndmigrate(source, "doctor", "-p", build), said)

    def test_init_carries_the_extra_arguments_of_clang_tidy_over(self):
        source = make_project(self, "")
        source.with_name(".clangd").unlink()
        for name, text in NEEDS_EXTRA_ARGS.items():
            source.with_name(name).write_text(text)
        ndmigrate(source, "init", "--editor")
        self.assertEqual(codes(self.open(source)), ["nd4j-double-offset"])

    def test_nvcc_flags_are_read_as_the_command_reads_them(self):
        database = make_project(self, "").with_name("compile_commands.json")
        source = database.with_name("kernel.cu")
        source.write_text(KERNEL)
        source.with_name("options").write_text("-DFROM_FILE")
        (entry,) = json.loads(database.read_text())
        flags = "-Xcompiler=-fPIC,-DFROM_HOST_FLAGS -DFIRST,SECOND --options-file options -gencode arch=compute_70"
        arguments = ["nvcc", *flags.split(), "--expt-relaxed-constexpr", *entry["arguments"][1:-1], source.name]
        database.write_text(json.dumps([{**entry, "file": source.name, "arguments": arguments}]))
        self.assertEqual(codes(self.open(source)), ["nd4j-double-offset"])

        unlisted = source.with_name("new.cu")
        unlisted.write_text(KERNEL)
        self.assertEqual(codes(self.open(unlisted)), ["nd4j-double-offset"])

    def test_stock_checks_run_and_resource_headers_are_found(self):
        source = make_project(self, NEEDS_RESOURCE_HEADERS)
        source.with_name(".clang-tidy").write_text("Checks: modernize-use-nullptr\n")
        self.assertEqual(codes(self.open(source)), ["modernize-use-nullptr"])

    def test_the_resource_folder_is_real(self):
        # Debian's Clang has a fallback for a missing one, so a clean parse does not show this.
        command = [BUILD / "bin/ndmigrate-clangd", f"--check={make_project(self, NEEDS_RESOURCE_HEADERS)}"]
        log = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stderr
        self.assertTrue(Path(re.search(r"-resource-dir (\S+)", log)[1], "include/stddef.h").is_file(), log)

    def test_stock_refactorings_are_offered(self):
        self.open(make_project(self, "auto one = 1;\n"))
        keyword = {"start": {"line": 0, "character": 0}, "end": {"line": 0, "character": 4}}
        self.assertIn("Replace with deduced type", [action["title"] for action in self.actions(keyword, [])])


if __name__ == "__main__":
    unittest.main()
