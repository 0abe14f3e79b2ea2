"""Reading AprilTag and QR stickers, in stills and in video."""
