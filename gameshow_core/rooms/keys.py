"""A browser makes up a secret, and the server knows it only by its hash."""

import re
from base64 import b32encode
from hashlib import sha256

from gameshow_core.errors import BadInput

ID = re.compile("[a-z2-7]{16}")  # 80 bits, in letters that no chat or mail alters
_SECRET = re.compile("[0-9a-f]{32}")


def hashed(secret: str) -> str:
    """128 random bits need no slow hash."""
    if not _SECRET.fullmatch(secret):
        raise BadInput("That is not a key.")
    return sha256(secret.encode()).hexdigest()


def id_of(secret: str) -> str:
    """Public. It follows from the key, so nobody else can claim a room that has been wiped."""
    return b32encode(sha256(f"id {hashed(secret)}".encode()).digest()[:10]).decode().lower()
