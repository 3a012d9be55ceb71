"""The peer: pyttsx3 used in the usual way. A line with text speaks, and an empty one stops."""

import sys
import threading

import pyttsx3


def speak(engine, text):
    engine.say(text)
    engine.runAndWait()


def main():
    engine = pyttsx3.init()
    print("ready", flush=True)
    for line in sys.stdin:
        if line.strip():
            threading.Thread(target=speak, args=(engine, line), daemon=True).start()
        else:
            # It can block until the speech ends.
            threading.Thread(target=engine.stop, daemon=True).start()


if __name__ == "__main__":
    main()
