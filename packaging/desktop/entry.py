"""Where the desktop program starts."""

import os
import sys
from pathlib import Path

from misjump.__main__ import main

# The OpenSSL inside looks for certificates where the system that built it kept them.
_CERTIFICATES = (
    "/etc/ssl/certs/ca-certificates.crt",  # Debian, Arch
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  # Fedora
    "/etc/ssl/ca-bundle.pem",  # openSUSE
    "/etc/ssl/cert.pem",  # macOS
)

if sys.platform != "win32" and (found := [name for name in _CERTIFICATES if Path(name).is_file()]):
    os.environ.setdefault("SSL_CERT_FILE", found[0])
if sys.platform == "linux":
    # A browser opened from the manual must load the system's libraries, not this program's.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
sys.exit(main())
