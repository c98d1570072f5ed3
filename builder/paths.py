"""Where the project's own files are. A checkout and an installed package lay them out alike below ROOT."""

from pathlib import Path

import spider

BUILDER = Path(__file__).parent
ROOT = BUILDER.parent
WEB = ROOT / "web"
ENTRY_POINT = ROOT / "game" / "main.py"
PACKAGE = Path(spider.__file__).parent
