"""Writes what the page needs of each weight of Inter into one JSON file: tables to set the words
of pictures with, and a web font for the controls. Both are in base64."""

import base64
import gzip
import io
import json
import sys
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont

FOLDER = Path("/usr/share/fonts/opentype/inter")
WEIGHTS = {400: "Inter-Regular.otf", 500: "Inter-Medium.otf", 700: "Inter-Bold.otf"}

# Latin, Greek and Cyrillic letters, punctuation and symbols. Combining marks are left out.
IN_PICTURES = [*range(0x20, 0x2B0), *range(0x370, 0x483), *range(0x48A, 0x530),
               *range(0x1E00, 0x1F00), *range(0x2000, 0x20D0), *range(0x2100, 0x2C00)]
IN_CONTROLS = [*range(0x20, 0x100), *map(ord, "–—‘’“”…‹›−")]

SINGLE, LIGATURE, CHAINED = 1, 4, 6
Json = dict[str, Any]


def cut_down(path: Path, characters: list[int], features: list[str]) -> TTFont:
    font = TTFont(path, recalcTimestamp=False, recalcBBoxes=False)
    cutter = subset.Subsetter(subset.Options(layout_features=features, name_IDs=["*"]))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    return font


def web_font(path: Path) -> bytes:
    font = cut_down(path, IN_CONTROLS, ["kern", "tnum"])
    font.flavor = "woff2"
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


def outline(glyph: Any) -> str:
    """SVG's path syntax, with each point relative to the one before, which compresses best."""
    pen = RecordingPen()
    glyph.draw(pen)
    steps, last = [], (0, 0)
    for verb, points in pen.value:
        numbers = []
        for point in points:
            numbers += [round(point[0] - last[0]), round(point[1] - last[1])]
            last = point
        letter = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}[verb]
        steps.append(letter + " ".join(map(str, numbers)))
    return "".join(steps)


def lookups_of(table: Any, feature: str) -> list[int]:
    return sorted({index for record in table.FeatureList.FeatureRecord
                   if record.FeatureTag == feature for index in record.Feature.LookupListIndex})


def substitutions(font: TTFont) -> Json:
    """The contextual alternates, as rules that share their sets of glyphs."""
    table, number = font["GSUB"].table, font.getGlyphID
    sets: dict[tuple[int, ...], int] = {}

    def sets_of(coverages: list[Any]) -> list[int]:
        return [sets.setdefault(tuple(map(number, each.glyphs)), len(sets)) for each in coverages]

    def rules(kind: int, part: Any) -> list[Json]:
        if kind == SINGLE:
            return [{"from": [number(old)], "to": number(new)} for old, new in part.mapping.items()]
        if kind == LIGATURE:
            return [{"from": [*map(number, [first, *each.Component])], "to": number(each.LigGlyph)}
                    for first, ligatures in part.ligatures.items() for each in ligatures]
        if kind != CHAINED or part.Format != 3:
            raise ValueError(f"the page cannot follow a substitution of type {kind}")
        return [{"before": sets_of(part.BacktrackCoverage), "input": sets_of(part.InputCoverage),
                 "after": sets_of(part.LookAheadCoverage),
                 "calls": [[call.SequenceIndex, call.LookupListIndex]
                           for call in part.SubstLookupRecord]}]

    lookups = [[rule for part in lookup.SubTable for rule in rules(lookup.LookupType, part)]
               for lookup in table.LookupList.Lookup]
    return {"alternates": lookups_of(table, "calt"), "lookups": lookups, "sets": list(sets)}


def kerning(font: TTFont) -> Json:
    """Single pairs, which win, and pairs of classes."""
    table, number = font["GPOS"].table, font.getGlyphID
    (lookup,) = lookups_of(table, "kern")
    singles, classes = table.LookupList.Lookup[lookup].SubTable
    covered = set(classes.Coverage.glyphs)
    return {
        "pairs": {f"{number(first)},{number(pair.SecondGlyph)}": pair.Value1.XAdvance
                  for first, pairs in zip(singles.Coverage.glyphs, singles.PairSet)
                  for pair in pairs.PairValueRecord},
        "leftClasses": [classes.ClassDef1.classDefs.get(name, 0) if name in covered else -1
                        for name in font.getGlyphOrder()],
        "rightClasses": [classes.ClassDef2.classDefs.get(name, 0) for name in font.getGlyphOrder()],
        "classPairs": [[right.Value1.XAdvance for right in left.Class2Record]
                       for left in classes.Class1Record]}


def tables(path: Path) -> Json:
    """What worker/font.js reads."""
    font = cut_down(path, IN_PICTURES, ["kern", "calt"])
    glyphs = font.getGlyphSet()
    return {"unitsPerEm": font["head"].unitsPerEm,
            "ascent": font["hhea"].ascent, "descent": -font["hhea"].descent,
            "characters": {chr(code): font.getGlyphID(name)
                           for code, name in font.getBestCmap().items()},
            "advances": [glyphs[name].width for name in font.getGlyphOrder()],
            "outlines": [outline(glyphs[name]) for name in font.getGlyphOrder()],
            **substitutions(font), **kerning(font)}


def packed(path: Path) -> dict[str, str]:
    text = json.dumps(tables(path), separators=(",", ":"))
    return {"tables": base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode(),
            "woff2": base64.b64encode(web_font(path)).decode()}


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(
        json.dumps({weight: packed(FOLDER / name) for weight, name in WEIGHTS.items()}))
