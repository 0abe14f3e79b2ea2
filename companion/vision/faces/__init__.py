"""Following cards with no sticker from frame to frame, and keeping their pictures."""
