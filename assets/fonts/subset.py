#!/usr/bin/env python3
"""Cuts the bundled fonts out of Debian's fonts-inter and fonts-noto-cjk. Needs python3-fonttools.

The Chinese ones hold all of GB 2312, so that a teacher's own caption shows, and whatever else our own
text uses. Inter keeps every character.
"""
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
SIMPLIFIED_CHINESE = 2
# egui cannot turn on a font's optional features, yet it looks through them all for each run of text.
USED_FEATURES = ["calt", "ccmp", "kern", "locl", "mark"]

# Rows 1 and 3 of GB 2312 are punctuation and full-width forms; the characters start at row 16.
rows = [0xA1, 0xA3, *range(0xB0, 0xF8)]
text = "".join(bytes([row, cell]).decode("gb2312", "ignore") for row in rows for cell in range(0xA1, 0xFF))
for path in [*HERE.parent.glob("text/*.ftl"), *HERE.parent.glob("lessons/*.zh.toml")]:
    text += path.read_text("utf-8")

for weight in ["Regular", "Bold"]:
    source = f"/usr/share/fonts/opentype/noto/NotoSansCJK-{weight}.ttc"
    font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    cutter.populate(unicodes={ord(c) for c in text if ord(c) >= 0x3000})
    cutter.subset(font)
    font.save(HERE / f"NotoSansSC-{weight}.otf")

for weight in ["Regular", "SemiBold"]:
    font = TTFont(f"/usr/share/fonts/opentype/inter/Inter-{weight}.otf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=USED_FEATURES, name_IDs=["*"], notdef_outline=True))
    cutter.populate(unicodes=font.getBestCmap())
    cutter.subset(font)
    font.save(HERE / f"Inter-{weight}.otf")
