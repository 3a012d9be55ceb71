"""Keeps a run away from the developer's own files, clipboard, speakers and braille display."""

import os

from labyrinthus_access.narration.language import use_language


def seclude(folder, patch):
    """Returns the game's home folder, which doesn't exist yet."""
    patch.setenv("LABYRINTHUS_HOME", str(folder / "home"))
    patch.setenv("PULSE_SERVER", f"unix:{folder}/no-sound-server")
    patch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/no-speech-server")
    patch.setenv("SPEECHD_CMD", str(folder / "no-speech-dispatcher"))
    patch.setenv("BRLAPI_HOST", ":no-display")
    patch.setenv("ALSA_CONFIG_PATH", os.devnull)
    patch.setenv("LANGUAGE", "en")
    patch.setattr("platformdirs.user_documents_path", lambda: folder)
    patch.delenv("DISPLAY", raising=False)
    patch.delenv("WAYLAND_DISPLAY", raising=False)
    use_language("en")
    return folder / "home"
