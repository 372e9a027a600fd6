"""Reads one entry of a Token Status List."""

import re
import zlib

from jwt.utils import base64url_decode

from aacp_claims import Json, RefusedError, ensure

MAX_LIST_BYTES = 16 * 1024 * 1024


def member(value: object, name: str) -> object:
    return value.get(name) if isinstance(value, dict) else None


def whole_number(value: object, name: str) -> int:
    if isinstance(value, int | float) and not isinstance(value, bool) and value >= 0 and value % 1 == 0:
        return int(value)
    raise RefusedError(f"{name} is not a whole number")


def reference_in(status: object) -> tuple[str, int]:
    reference = member(status, "status_list")
    uri = member(reference, "uri")
    if not isinstance(uri, str):
        raise RefusedError("no usable status reference")
    return uri, whole_number(member(reference, "idx"), "idx")


def inflate(lst: object) -> bytes:
    if not isinstance(lst, str) or not re.fullmatch(r"[A-Za-z0-9_-]+", lst):
        raise RefusedError("status list is not base64url")
    inflater = zlib.decompressobj()
    try:
        entries = inflater.decompress(base64url_decode(lst), MAX_LIST_BYTES)
    except (ValueError, zlib.error) as error:
        raise RefusedError("status list is not zlib data") from error
    ensure(inflater.eof and not inflater.unused_data, "status list is too long or is not one zlib stream")
    return entries


def check_entry(claims: Json, index: int) -> None:
    """Takes the claims of a list that the library has verified."""
    ttl = claims.get("ttl", 1)
    ensure(type(ttl) in (int, float) and ttl > 0, "ttl is not positive")
    bits = whole_number(member(claims["status_list"], "bits"), "bits")
    ensure(bits in (1, 2, 4, 8), "status list has a wrong width")
    entries = inflate(member(claims["status_list"], "lst"))
    byte, shift = divmod(index * bits, 8)
    ensure(byte < len(entries), "status index is outside the list")
    ensure((entries[byte] >> shift) % 2**bits == 0, "revoked or suspended")
