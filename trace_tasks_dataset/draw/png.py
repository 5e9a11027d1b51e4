"""A fast PNG encoder for flat-coloured pictures.

Pillow tries every row filter and deflates with zlib. Here the "Up" filter turns most of a picture
into zeros and ISA-L deflates it, some twenty times faster, for a file about a third larger.
"""

import struct

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_UP_FILTER = 2
_ZLIB_HEADER = b"\x78\x01"
_STORED = 16


def encode_png(pixels: NDArray[np.uint8]) -> bytes:
    """An RGB PNG of a contiguous height x width x 4 array, whose fourth channel is ignored."""
    height, width, _ = pixels.shape
    # Pillow drops the fourth channel several times faster than a strided numpy copy.
    packed = Image.frombuffer("RGBX", (width, height), pixels, "raw", "RGBX", 0, 1)
    rows = np.frombuffer(packed.tobytes("raw", "RGB"), np.uint8).reshape(height, width * 3)
    filtered = np.empty((height, width * 3 + 1), np.uint8)
    filtered[:, 0] = _UP_FILTER
    filtered[0, 1:] = rows[0]
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    body = _deflate(filtered.reshape(-1).data)
    return b"".join(
        (_SIGNATURE, _chunk(b"IHDR", header), _chunk(b"IDAT", body), _chunk(b"IEND", b""))
    )


def _deflate(data: memoryview) -> bytes:
    """A zlib stream whose first few bytes are stored as they are, and are history to the rest.

    Started with no history, ISA-L writes different (though valid) bytes in a few processes,
    and a shard's checksum would depend on the worker that wrote it.
    """
    head = bytes(data[:_STORED])
    stored_block = struct.pack("<BHH", 0, len(head), len(head) ^ 0xFFFF) + head
    rest = isal_zlib.compressobj(2, wbits=-15, zdict=head)
    checksum = struct.pack(">I", isal_zlib.adler32(data))
    return b"".join(
        (_ZLIB_HEADER, stored_block, rest.compress(data[_STORED:]), rest.flush(), checksum)
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)))
