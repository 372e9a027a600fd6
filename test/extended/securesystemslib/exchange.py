"""Reads one of our envelopes and its key. Verifies it with securesystemslib, and signs its payload with a new key."""

import copy
import json
import sys

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat, load_pem_private_key, load_pem_public_key
from securesystemslib.dsse import Envelope
from securesystemslib.exceptions import VerificationError
from securesystemslib.signer import CryptoSigner, SSlibKey

given = json.load(sys.stdin)
ours, is_ecdsa = given["envelope"], given["suite"] == "ES256"
guide = {}
exec(given["guide"], guide)


def converted(envelope, function):
    convert = guide[function] if is_ecdsa else str
    return {**envelope, "signatures": [{**one, "sig": convert(one["sig"])} for one in envelope["signatures"]]}


def verifies(envelope):
    key = SSlibKey.from_crypto(load_pem_public_key(given["pem"].encode()), keyid=given["kid"])
    try:
        # from_dict modifies its argument.
        Envelope.from_dict(copy.deepcopy(envelope)).verify([key], 1)
    except VerificationError:
        return False
    return True


signer = CryptoSigner.generate_ecdsa() if is_ecdsa else CryptoSigner.generate_ed25519()
theirs = Envelope.from_dict({**ours, "signatures": []})
theirs.sign(signer)
public_key = load_pem_private_key(signer.private_bytes, None).public_key()

json.dump(
    {
        "verifiesAsItIs": verifies(ours),
        "verifiesConverted": verifies(converted(ours, "to_der")),
        "envelope": theirs.to_dict(),
        "converted": converted(theirs.to_dict(), "to_raw"),
        "kid": signer.public_key.keyid,
        "pem": public_key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo).decode(),
    },
    sys.stdout,
)
