"""Where the command line's output may go, and what is left when writing it fails."""

import json
import os
import resource
import shutil
import signal
import subprocess
import unittest

from test_programs import BIN, DATA, HEADLESS, InFolder, cli, wait_for

CLI = str(BIN / "mechwright-cli")
SHORT = ("--duration", "0.1")
ENDLESS = ("simulate", "template:fourbar", "--duration", "1e6")


class Inputs(InFolder):
    def refused(self, source, *arguments):
        before = source.read_bytes()
        self.assertIn("is the input", cli(*arguments, status=1, cwd=self.folder).stderr)
        self.assertEqual(source.read_bytes(), before)

    def test_no_name_or_link_lets_a_table_replace_its_document(self):
        source = self.folder / "a.mechdoc"
        shutil.copy(DATA / "format-1.mechdoc", source)
        (self.folder / "soft.csv").symlink_to("a.mechdoc")
        (self.folder / "hard.csv").hardlink_to(source)
        for name in (source, "a.mechdoc", f"../{self.folder.name}/./a.mechdoc", "soft.csv", "hard.csv"):
            self.refused(source, "simulate", source, "-o", name, *SHORT)
        self.refused(source, "simulate", "soft.csv", "-o", source, *SHORT)
        with source.open("ab") as appended:
            result = subprocess.run([CLI, "simulate", source], stdout=appended, stderr=subprocess.PIPE, env=HEADLESS, check=False)
        self.assertEqual((result.returncode, source.read_bytes()), (1, (DATA / "format-1.mechdoc").read_bytes()))

    def test_no_command_appends_to_its_input(self):
        source = self.folder / "a.json"
        original = (DATA / "cases" / "crank-rocker.json").read_bytes()
        for command, *flags in (["info"], ["convert", "-", "--format", "json"], ["render", "-"]):
            source.write_bytes(original)
            with source.open("ab") as appended:
                result = subprocess.run([CLI, command, source, *flags], stdout=appended, stderr=subprocess.PIPE, env=HEADLESS, check=False)
            self.assertEqual((result.returncode, source.read_bytes()), (1, original), command)
            self.assertIn(b"is the input", result.stderr)

    def test_exports_and_their_side_files_keep_off_the_input(self):
        for name, output, *flags in [("a.svg", "a.svg"), ("a.dxf", "a.dxf"), ("a.gif", "a.gif", *SHORT), ("f-0002.png", "f.png", *SHORT)]:
            source = self.folder / name
            shutil.copy(DATA / "cases" / "crank-rocker.json", source)
            self.refused(source, "render", source, output, "--size", "32x32", *flags)
        self.assertEqual(len(list(self.folder.iterdir())), 4)

    def test_convert_rewrites_a_file_only_in_its_own_format(self):
        source = self.folder / "a.json"
        for other in ("cases/pendulum.json", "drawings/runs.psd", "format-1.xml"):
            shutil.copy(DATA / other, source)
            self.refused(source, "convert", source, source)
        shutil.copy(DATA / "format-1.json", source)
        cli("convert", source, source)
        self.assertEqual(json.loads(source.read_bytes())["kind"], "mechwright")

    def test_every_command_passes_warnings_on(self):
        source = DATA / "faults" / "misspelt.xml"
        for command, *rest in [("info",), ("simulate", *SHORT), ("convert", "a.xml"), ("render", "a.svg")]:
            result = cli(command, source, *rest, cwd=self.folder)
            self.assertEqual(result.stderr, "line 8: “Motor”: “sped” is not known, and was read as “speed”.\n")
            self.assertNotIn("sped", result.stdout)

    def test_wrong_usage_names_what_is_allowed(self):
        for flag, value, allowed in [("--size", "8193x16", "16 to 8192"), ("--duration", "1e9", "0 to 1000000"), ("--fps", "0", "0.1 to 1000"),
                                     ("--show", "none", "all, parts, images"), ("--background", "blue", "#0e9f9f")]:
            self.assertIn(allowed, cli("render", "template:fourbar", self.folder / "a.gif", flag, value, status=2).stderr)
        self.assertIn("“simulate”", cli("simulat", "template:fourbar", status=2).stderr)
        self.assertIn("“--duration”", cli("simulate", "template:fourbar", "--durration", 1, status=2).stderr)


class Pipes(InFolder):
    def test_a_table_is_the_same_wherever_it_goes(self):
        command = ("simulate", "template:fourbar", *SHORT)
        table = cli(*command).stdout
        for name in ("-", "/dev/stdout", "/dev/fd/1"):
            self.assertEqual(cli(*command, "-o", name).stdout, table)
        cli(*command, "-o", "/dev/null")
        os.mkfifo(self.folder / "pipe")
        with subprocess.Popen([CLI, *command, "-o", self.folder / "pipe"], env=HEADLESS):
            self.assertEqual((self.folder / "pipe").read_text(encoding="utf-8"), table)
        script = 'echo before; "$@" -o /dev/stdout; "$@" -o >(cat) | cat'
        with (self.folder / "log").open("w") as log:
            subprocess.run(["bash", "-c", script, "bash", CLI, *command], stdout=log, env=HEADLESS, check=True)
        self.assertEqual((self.folder / "log").read_text(encoding="utf-8"), "before\n" + 2 * table)

    def test_documents_go_down_a_pipe_and_come_from_one(self):
        for flags in ([], ["--format", "json"], ["--format", "mechdoc"]):
            document = subprocess.check_output([CLI, "convert", "template:jansen", "-", *flags], env=HEADLESS)
            for name in ("-", "/dev/stdin"):
                self.assertIn(b"degrees of freedom: 1\n", subprocess.check_output([CLI, "info", name], input=document, env=HEADLESS))

    def test_pictures_and_videos_go_down_a_named_pipe(self):
        for name, mark, *flags in [("a.png", b"PNG"), ("plain", b"PNG"), ("named", b"PDF", "--format", "pdf"),
                                   ("a.gif", b"GIF", *SHORT), ("a.mp4", b"ftyp", *SHORT)]:
            os.mkfifo(self.folder / name)
            with subprocess.Popen([CLI, "render", "template:fourbar", self.folder / name, "--size", "32x32", *flags], env=HEADLESS) as program:
                self.assertIn(mark, (self.folder / name).read_bytes()[:8])
            self.assertEqual(program.returncode, 0)
        self.assertIn("several files", cli("render", "template:fourbar", "-", "--sheet", status=1).stderr)

    def test_a_closed_pipe_ends_the_program_quietly(self):
        for flags in ([], ["-o", "/dev/stdout"]):
            for restores, status in ((True, -signal.SIGPIPE), (False, 141)):  # Python itself ignores the signal
                with subprocess.Popen([CLI, *ENDLESS, *flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=HEADLESS,
                                      restore_signals=restores) as program:
                    program.stdout.readline()
                    program.stdout.close()
                    self.assertEqual((program.stderr.read(), program.wait()), (b"", status))


class Failures(InFolder):
    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def start_writing(self, name):
        known = self.names()
        program = subprocess.Popen([CLI, *ENDLESS, "-o", self.folder / name], env=HEADLESS)
        self.addCleanup(program.wait)
        self.addCleanup(program.kill)
        wait_for(lambda: any(path.stat().st_size > 0 for path in self.folder.glob(".*-1.part") if path.name not in known))
        return program

    def test_a_file_size_limit_is_named_and_leaves_the_old_file(self):
        (self.folder / "a.mechdoc").write_bytes(b"old")
        result = cli("convert", "template:puppet", self.folder / "a.mechdoc", status=1,
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)))
        self.assertIn("file size limit of 9000 bytes", result.stderr)
        self.assertEqual((self.names(), (self.folder / "a.mechdoc").read_bytes()), (["a.mechdoc"], b"old"))

    def test_a_video_that_is_cut_short_is_not_kept(self):
        for name in ("a.mp4", "a.webm"):
            result = cli("render", "template:fourbar", self.folder / name, "--size", "64x64", *SHORT, status=1,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (700, 700)))
            self.assertIn("too large", result.stderr)
        self.assertEqual(self.names(), [])

    def test_a_full_disk_is_named(self):
        self.assertIn("no room", cli(*ENDLESS, "-o", "/dev/full", status=1).stderr)
        with open("/dev/full", "wb") as full:
            result = subprocess.run([CLI, *ENDLESS], stdout=full, stderr=subprocess.PIPE, env=HEADLESS, check=False)
        self.assertEqual((result.returncode, b"no room" in result.stderr), (1, True))

    def test_an_interrupted_write_leaves_nothing(self):
        program = self.start_writing("a.csv")
        program.terminate()
        self.assertEqual((program.wait(), self.names()), (-signal.SIGTERM, []))

    def test_the_next_write_clears_up_after_a_killed_one_and_spares_a_running_one(self):
        (self.folder / "a.csv").write_bytes(b"old")
        (self.folder / ".mechwright-notes.part").write_bytes(b"not ours")
        self.start_writing("b.csv").send_signal(signal.SIGSTOP)
        running = self.names()
        victim = self.start_writing("a.csv")
        victim.kill()
        victim.wait()
        (self.folder / ".mechwright-4711-3.part").write_bytes(b"with no lock")
        cli("convert", "template:fourbar", self.folder / "c.xml")
        self.assertEqual(self.names(), [*running, "c.xml"])
        self.assertEqual((self.folder / "a.csv").read_bytes(), b"old")


if __name__ == "__main__":
    unittest.main()
