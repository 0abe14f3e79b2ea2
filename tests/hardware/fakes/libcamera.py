"""The little of libcamera that picamera2's users name themselves."""


class ColorSpace:
    """Each is the luminance of black and of white."""

    @staticmethod
    def Sycc():
        return 0, 255

    @staticmethod
    def Rec709():
        return 16, 235
