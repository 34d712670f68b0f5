"""When and where a photo was taken."""

import math
from typing import Any

from PIL.ExifTags import GPS, IFD, Base

from crackseg.imaging.photos import Source, open_image


def read_time_and_place(source: Source) -> dict[str, Any]:
    with open_image(source, math.inf) as image:
        exif = image.getexif()
        time, gps = exif.get_ifd(IFD.Exif).get(Base.DateTimeOriginal), exif.get_ifd(IFD.GPSInfo)
    return {
        "time": str(time).strip("\0 ").replace(":", "-", 2) if time else None,
        "latitude": _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef) == "S"),
        "longitude": _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef) == "W"),
    }


def _degrees(parts: Any, is_negative: bool) -> float | None:
    if not isinstance(parts, tuple):
        return None
    degrees = sum(float(part) / 60**place for place, part in enumerate(parts))
    # A camera without a fix writes 0/0.
    return round(-degrees if is_negative else degrees, 6) if math.isfinite(degrees) else None
