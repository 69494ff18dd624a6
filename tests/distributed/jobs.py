"""What befalls whole jobs: a rank that dies ends its job, a restart goes on exactly, and no job trains unjoined.

Usage: jobs.py JOB RANKS LAUNCHER...
"""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

JOB, RANKS, *LAUNCHER = sys.argv[1:]
LAST = int(RANKS) - 1


class Jobs(unittest.TestCase):
    def setUp(self) -> None:
        self.directory = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def job(self, name: str, *fate: str, **variables: str) -> subprocess.CompletedProcess[str]:
        command = [*LAUNCHER, "-n", RANKS, "env", *map("=".join, variables.items()), JOB, self.directory / name, *fate]
        return subprocess.run(command, capture_output=True, text=True, timeout=120)

    def steps(self, name: str, *fate: str) -> list[str]:
        done = self.job(name, *fate)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.splitlines()

    def test_a_restart_after_a_death_goes_on_exactly(self) -> None:
        whole = self.steps("whole")
        self.assertEqual([line.split()[2] for line in whole], [RANKS] * 12 + [str(n) for n in range(LAST, 0, -1)])
        self.assertNotEqual(self.job("restarted", "killed").returncode, 0)
        self.assertEqual(self.steps("restarted", "own"), whole[6:])
        self.assertEqual((self.directory / "restarted").read_bytes(), (self.directory / "whole").read_bytes())

    def test_a_rank_that_fails_ends_the_job(self) -> None:
        self.assertEqual(self.job("failed", "fails").returncode, 4)

    def test_the_others_learn_of_a_rank_that_ends_early(self) -> None:
        done = self.job("early", "ends" if LAST == 1 else "leaves")
        self.assertEqual(done.returncode, 3)
        self.assertIn(f"while rank {LAST} has ended; a rank that runs out of data calls finish", done.stderr)

    def test_a_missing_module_is_an_error(self) -> None:
        done = self.job("alone", DYNET_MPI_MODULE=str(self.directory / "absent.so"))
        self.assertEqual(done.returncode, 3)
        self.assertIn("the MPI module, which is built where MPI is found, does not load", done.stderr)

    def test_the_launcher_of_another_mpi_is_an_error(self) -> None:
        # The last two are what `mpiexec -pmi-port` of MPICH sets, which does not include the size.
        for variables, count in (
            ({"PMI_SIZE": RANKS}, RANKS),
            ({"PMI_PORT": "", "PMI_ID": "0", "MPI_LOCALNRANKS": RANKS}, f"at least {RANKS}"),
            ({"PMI_PORT": "", "PMI_ID": str(LAST)}, f"at least {RANKS}"),
        ):
            command = [JOB, self.directory / "other"]
            done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=120)
            self.assertEqual(done.returncode, 3)
            self.assertIn(f"has started {count} processes, and MPI finds 1", done.stderr)


unittest.main(argv=sys.argv[:1])
