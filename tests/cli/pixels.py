"""Comparing pictures that different programs drew."""

from PIL import ImageChops, ImageFilter


def look_alike(a, b):
    """Programs smooth edges differently, but no 3 × 3 block may be off throughout."""
    off = ImageChops.difference(a, b).convert("L").point(lambda gap: 255 * (gap >= 64))
    return off.filter(ImageFilter.BoxBlur(1)).getextrema()[1] < 240
