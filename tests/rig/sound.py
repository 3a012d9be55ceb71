"""A private PulseAudio server with a null sink, and a recorder of what a player would hear."""

import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from array import array
from contextlib import suppress
from pathlib import Path

import psutil

from . import wait_for

RATE = 22050
AUDIBLE = 200
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Server:
    """A process with a socket in a folder of its own. The path is short, as sockets need."""

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="rig", ignore_cleanup_errors=True)
        self.folder = Path(self._folder.name)
        self.socket = self.folder / "socket"

    def start(self, command, env):
        own = {"HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)}
        self._command, self._env = command, os.environ | env | own
        self.restart()

    def restart(self):
        for stale in (self.socket, *self.folder.rglob("*.pid")):
            stale.unlink(missing_ok=True)
        self.process = subprocess.Popen(
            self._command, env=self._env, start_new_session=True, **QUIET
        )
        wait_for(self.socket.exists, self._command[0])

    def kill(self):
        """With all that it has started, even what has been stopped."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def close(self):
        self.kill()
        self._folder.cleanup()


class SoundServer(Server):
    def __init__(self):
        super().__init__()
        self.env = {"PULSE_SERVER": f"unix:{self.socket}"}
        self.start(
            [
                *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
                # With shared memory, PulseAudio 16 now and then aborts when a program ends in
                # mid-sound while that sound is being recorded.
                "--disable-shm=yes",
                *("-L", f"module-null-sink sink_name=rig rate={RATE} norewinds=1"),
                *(
                    "-L",
                    "module-null-sink sink_name=other sink_properties=device.description=Other",
                ),
                *("-L", f"module-native-protocol-unix socket={self.socket} auth-anonymous=1"),
            ],
            {},
        )

    def control(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=os.environ | self.env, text=True)

    def remove(self, sink):
        modules = self.control("list", "short", "modules").splitlines()
        self.control("unload-module", next(m for m in modules if f"={sink} " in m).split()[0])


class SpeechServer(Server):
    def __init__(self, sound_server, *, logged=False):
        super().__init__()
        self.env = {"SPEECHD_ADDRESS": f"unix_socket:{self.socket}"}
        log = ["-l", "5", "-L", str(self.folder)] if logged else []
        command = ["speech-dispatcher", "--run-single", "--timeout=0", "-S", str(self.socket)]
        self.start([*command, "-c", "unix_socket", *log], sound_server.env)

    def engine(self):
        """The process that runs eSpeak NG for it."""
        children = psutil.Process(self.process.pid).children
        return wait_for(lambda: [c for c in children() if c.name() == "sd_espeak-ng"], "eSpeak")[0]

    def asked(self):
        """All that any program has asked it to say, without markup."""
        log = (self.folder / "speech-dispatcher.log").read_text(errors="replace")
        texts = re.findall(r"Queueing message \|(.*?)\| with priority", log, flags=re.DOTALL)
        return [re.sub("<[^>]*>", "", text).strip() for text in texts]


class Recorder:
    """Records the sink's monitor in stereo, and notes when each block arrived."""

    def __init__(self, server):
        self._blocks = []
        self._process = subprocess.Popen(
            ["parec", "-d", "rig.monitor", "--latency-msec=3", "--format=s16le", f"--rate={RATE}"],
            # The address alone, since a buffer that is deepened for playing would delay the blocks.
            env=os.environ | {"PULSE_SERVER": server.env["PULSE_SERVER"]},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._thread = threading.Thread(target=self._read, daemon=True)
        self._thread.start()
        wait_for(lambda: self._blocks, "the recording to start")

    def _read(self):
        while len(data := self._process.stdout.read(4 * 44)) == 4 * 44:
            block = array("h", data)
            self._blocks.append((time.monotonic(), block, max(map(abs, block)) > AUDIBLE))

    def _since(self, moment):
        assert self._thread.is_alive(), "the recording has ended, so the sound server has died"
        end = start = len(self._blocks)
        while start and self._blocks[start - 1][0] >= moment:
            start -= 1
        return self._blocks[start:end]

    def sound_times(self, since):
        return [moment for moment, _block, audible in self._since(since) if audible]

    def first_sound(self, since):
        return wait_for(lambda: self.sound_times(since), "a sound")[0]

    def wait_for_silence(self, seconds=0.5):
        """Wait until nothing has sounded for this long. Returns when the last sound was."""
        start = time.monotonic()

        def last():
            return max(self.sound_times(start), default=start)

        wait_for(lambda: self._blocks[-1][0] - last() > seconds, "silence", timeout=60)
        return last()

    def channels(self, since):
        samples = array("h", b"".join(block.tobytes() for _at, block, _loud in self._since(since)))
        return samples[0::2], samples[1::2]

    def close(self):
        self._process.kill()
        self._process.wait()
        self._thread.join()
        self._process.stdout.close()
