"""Output files appear whole or not at all, wherever they are sent."""

import json
import os
import resource
import signal
import stat
import unittest

from support import WOMEN, CommandTest

DETECT = ("detect", WOMEN, "--effort", "fast")


class Outputs(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.table = self.bicomm(*DETECT).stdout
        self.write("old.tsv", "precious")

    def assert_untouched(self) -> None:
        self.assertEqual((os.listdir(), self.read("old.tsv")), (["old.tsv"], "precious"))

    def test_a_file_is_replaced_and_keeps_its_permissions(self) -> None:
        os.chmod("old.tsv", 0o640)
        self.assertEqual(self.bicomm(*DETECT, "-o", "old.tsv").stdout, "")
        self.assertEqual((os.listdir(), self.read("old.tsv")), (["old.tsv"], self.table))
        self.assertEqual(stat.S_IMODE(os.stat("old.tsv").st_mode), 0o640)
        self.bicomm(*DETECT, "-o", "n" * 255, umask=0o002)
        self.assertEqual(stat.S_IMODE(os.stat("n" * 255).st_mode), 0o664)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_a_file_keeps_its_owner(self) -> None:
        os.chown("old.tsv", 12, 34)
        self.bicomm(*DETECT, "-o", "old.tsv")
        self.assertEqual((os.stat("old.tsv").st_uid, os.stat("old.tsv").st_gid), (12, 34))

    @unittest.skipIf(os.geteuid() == 0, "root may write anything")
    def test_a_read_only_file_is_refused(self) -> None:
        os.chmod("old.tsv", 0o444)
        self.assert_refused(1, "Permission denied", *DETECT, "-o", "old.tsv")
        self.assert_untouched()

    def test_a_failed_run_changes_nothing(self) -> None:
        outputs = ("-o", "old.tsv", "--summary", "new.json")
        self.bicomm("detect", "-", *outputs, input="a\tx\t-1\n", status=1)
        self.bicomm(*DETECT, *outputs, "--chi", 500, status=1)
        self.assert_untouched()

    def test_a_full_disk_changes_nothing(self) -> None:
        def limit_files() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.assert_refused(1, "too large", *DETECT, "-o", "old.tsv", preexec_fn=limit_files)
        self.assert_untouched()

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_write_errors_are_noticed(self) -> None:
        self.assert_refused(1, "No space", *DETECT, "-o", "old.tsv", "--summary", "/dev/full")
        self.assert_untouched()
        with open("/dev/full", "wb") as full:
            self.assert_refused(1, "standard output: No space", *DETECT, stdout=full)
            self.assert_refused(1, "standard output", "--help", stdout=full)

    def test_a_closed_pipe_ends_the_run_silently(self) -> None:
        reader, writer = os.pipe()
        self.addCleanup(os.close, writer)
        os.close(reader)
        options = ("-q", "-o", "old.tsv", "--summary", "-")
        result = self.bicomm(*DETECT, *options, stdout=writer, status=-signal.SIGPIPE)
        self.assertEqual(result.stderr, "")
        self.assert_untouched()

    def test_links_are_followed(self) -> None:
        os.mkdir("links")
        for target in ("old.tsv", "new.tsv"):
            os.symlink(f"../{target}", f"links/{target}")
            self.bicomm(*DETECT, "-o", f"links/{target}")
            self.assertTrue(os.path.islink(f"links/{target}"))
            self.assertEqual(self.read(target), self.table)
        os.symlink("loop", "loop")
        self.assert_refused(1, "cannot write loop: ", *DETECT, "-o", "loop")
        self.assert_refused(1, "directory", *DETECT, "-o", "links")

    def test_streams_are_written_in_place(self) -> None:
        for name in ("-", "/dev/stdout"):
            self.assertEqual(self.bicomm(*DETECT, "-o", name).stdout, self.table)
        summary = self.bicomm(*DETECT, "-o", "/dev/null", "--summary", "-").stdout
        self.assertEqual(json.loads(summary)["edges"], 89)
        with open("old.tsv", "ab") as log:
            self.bicomm(*DETECT, "-o", "/dev/stdout", stdout=log)
            self.bicomm(*DETECT, "-o", f"/dev/fd/{log.fileno()}", pass_fds=[log.fileno()])
        self.assertEqual(self.read("old.tsv"), "precious" + 2 * self.table)

    def test_a_named_pipe(self) -> None:
        os.mkfifo("pipe")
        with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), encoding="utf-8") as pipe:
            self.bicomm(*DETECT, "-o", "pipe")
            self.assertEqual(pipe.read(), self.table)

    def test_no_output_goes_to_an_input(self) -> None:
        web = self.write("web.tsv", self.read(WOMEN))
        os.symlink(web, "soft.tsv")
        os.link(web, "hard.tsv")
        for name in (web, f"./{web}", "soft.tsv", "hard.tsv"):
            self.assert_refused(2, "is an input", "detect", web, "-o", name)
        self.assert_refused(2, "is an input", "detect", web, "--summary", web)
        self.assert_refused(2, "is an input", "score", web, "old.tsv", "-o", "old.tsv")
        with open(web, "rb") as source, open(web, "ab") as sink:
            self.assert_refused(2, "is an input", "detect", "-", "-o", web, stdin=source)
            self.assert_refused(2, "is an input", "detect", web, stdout=sink)
        self.assertEqual(self.read(web), self.read(WOMEN))

    def test_two_outputs_cannot_share_a_file(self) -> None:
        self.assert_refused(2, "two outputs", *DETECT, "-o", "new", "--summary", "./new")
        self.assert_untouched()
