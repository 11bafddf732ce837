"""Audits each DXF file that is named with ezdxf, and prints what they hold as JSON."""
import json
import math
import sys

from ezdxf import recover


def length(piece):
    if piece.dxftype() == "LINE":
        return piece.dxf.start.distance(piece.dxf.end)
    return piece.dxf.radius * math.radians((piece.dxf.end_angle - piece.dxf.start_angle) % 360)


def describe(path):
    document, auditor = recover.readfile(path)
    space = document.modelspace()
    return {
        "faults": [entry.message for entry in auditor.errors + auditor.fixes],
        "units": document.header["$INSUNITS"],
        "texts": [text.dxf.text for text in space.query("TEXT")],
        "lines": [
            {"layer": line.dxf.layer, "closed": line.is_closed, "length": sum(map(length, line.virtual_entities()))}
            for line in space.query("POLYLINE")
        ],
    }


json.dump([describe(path) for path in sys.argv[1:]], sys.stdout)
