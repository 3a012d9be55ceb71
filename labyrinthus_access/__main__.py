"""Makes ``python -m labyrinthus_access`` the same as ``labyrinthus``."""

import sys

from . import main

if __name__ == "__main__":
    sys.exit(main())
