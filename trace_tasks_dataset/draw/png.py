"""A fast PNG encoder for flat-coloured pictures.

Pillow tries every row filter and deflates with zlib. Here the "Up" filter turns most of a picture
into zeros and ISA-L deflates it, some twenty times faster, for a file about a third larger.
"""

import struct
from collections.abc import Iterator
from itertools import chain

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_UP_FILTER = 2
_ZLIB_HEADER = b"\x78\x01"
_STORED = 16
_STRIP = 32


def encode_png(pixels: NDArray[np.uint8]) -> bytes:
    """An RGB PNG of a height x width x 4 array, whose fourth channel is ignored."""
    height, width, _ = pixels.shape
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    body = b"".join(_deflated(_filtered(pixels)))
    return b"".join(
        (_SIGNATURE, _chunk(b"IHDR", header), _chunk(b"IDAT", body), _chunk(b"IEND", b""))
    )


def _filtered(pixels: NDArray[np.uint8]) -> Iterator[memoryview]:
    """A few rows at a time, in one buffer that stays in the processor's cache."""
    height, width, _ = pixels.shape
    changes = np.empty((_STRIP, width, 4), np.uint8)
    lines = np.full((_STRIP, width * 3 + 1), _UP_FILTER, np.uint8)
    # Pillow drops the fourth channel several times faster than a strided numpy copy.
    packer = Image.frombuffer("RGBX", (width, _STRIP), changes, "raw", "RGBX", 0, 1)
    for top in range(0, height, _STRIP):
        rows = pixels[top : top + _STRIP]
        np.subtract(rows[1:], rows[:-1], out=changes[1 : len(rows)])
        np.subtract(rows[0], pixels[top - 1] if top else 0, out=changes[0])
        lines[:, 1:] = np.frombuffer(packer.tobytes("raw", "RGB"), np.uint8).reshape(_STRIP, -1)
        yield lines[: len(rows)].reshape(-1).data


def _deflated(parts: Iterator[memoryview]) -> Iterator[bytes]:
    """A zlib stream whose first few bytes are stored as they are, and are history to the rest.

    Started with no history, ISA-L writes different (though valid) bytes in a few processes,
    and a shard's checksum would depend on the worker that wrote it.
    """
    first = next(parts)
    head = bytes(first[:_STORED])
    yield _ZLIB_HEADER + struct.pack("<BHH", 0, len(head), len(head) ^ 0xFFFF) + head
    rest, checksum = isal_zlib.compressobj(2, wbits=-15, zdict=head), isal_zlib.adler32(head)
    for part in chain([first[_STORED:]], parts):
        checksum = isal_zlib.adler32(part, checksum)
        yield rest.compress(part)
    yield rest.flush() + struct.pack(">I", checksum)


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)))
