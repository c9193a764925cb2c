import sys

from gameshow_core.cli import main

sys.exit(main())
