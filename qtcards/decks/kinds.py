"""What a file's name says that it is."""

import re
from typing import Final

READ: Final = re.compile(r"(?i)\.(png|jpe?g|jpe|jfif|mpo|webp|avif|gif|bmp|svg)$")
JPEG: Final = re.compile(r"(?i)\.(jpe?g|jpe|jfif|mpo)$")
HEIC: Final = re.compile(r"(?i)\.(hei[cf]|hif)$")
UNSUPPORTED: Final = re.compile(
    r"(?i)\.(tiff?|jxl|jp2|psd|xcf|ico|tga|svgz|ai|eps|raw|dng|cr[23]|nef|arw)$"
)
PICTURE: Final = re.compile(
    "(?i)" + "|".join(kind.pattern.removeprefix("(?i)") for kind in (READ, HEIC, UNSUPPORTED))
)
# For a file dialog.
PATTERNS: Final = (
    "*.png *.jpg *.jpeg *.jfif *.mpo *.heic *.heif *.webp *.avif *.gif *.bmp *.svg *.zip"
)
