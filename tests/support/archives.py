"""Taking an archive apart, and putting it together again with a public library."""

import json

import rfc8785

from service.log.chain import sha256

PROOFS = {"words": "digest", "secret": "seal"}


def parsed(archive):
    return [json.loads(line) for line in archive.splitlines()]


def written(lines):
    return b"".join(rfc8785.dumps(line) + b"\n" for line in lines)


def forged(lines):
    """With every seq, digest, seal and hash made to fit again."""
    header, *events = lines
    previous = header["id"]
    for seq, event in enumerate(events, 1):
        event["seq"] = seq
        event.update({proof: sha256(rfc8785.dumps(event[p])) for p, proof in PROOFS.items() if event[p]})
        covered = {name: event[name] for name in ("seq", "type", "v", "at", "seat", "data", "digest", "seal")}
        previous = event["hash"] = sha256(rfc8785.dumps({"prev": previous, **covered}))
    return written([{**header, "head": len(events), "hash": previous}, *events])
