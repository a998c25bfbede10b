"""Generated pictures for the samples: flat shapes, drawn at twice their size and scaled down."""

from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from tests.support.pictures import saved

SKIN, INK = "#f6dcc4", "#2a2433"


class Canvas:
    def __init__(self, width, height, sky=None):
        self.size, large = (width, height), (2 * width, 2 * height)
        self.image = Image.new("RGBA", large)
        if sky:
            self.image.paste(ImageOps.colorize(Image.linear_gradient("L").resize(large), *sky))

    def draw(self, shape, points, colour, blur=0, **options):
        layer = Image.new("RGBA", self.image.size, (*Image.new("RGB", (1, 1), colour).getpixel((0, 0)), 0))
        getattr(ImageDraw.Draw(layer), shape)([2 * each for each in points], fill=colour, **options)
        self.image.alpha_composite(layer.filter(ImageFilter.BoxBlur(blur)).filter(ImageFilter.BoxBlur(blur)))

    def disc(self, x, y, radius, colour, blur=0):
        self.draw("ellipse", (x - radius, y - radius, x + radius, y + radius), colour, blur)

    def lamp(self, x, y, radius, colour):
        self.disc(x, y, 2.4 * radius, colour + "66", blur=3 * radius)
        self.disc(x, y, radius, colour)

    def specks(self, count, lowest, seed):
        rng, pen = Random(seed), ImageDraw.Draw(self.image)
        for _ in range(count):
            pen.circle((rng.uniform(0, 2 * self.size[0]), rng.uniform(0, 2 * lowest)), rng.uniform(1, 3.5), "#e8ecff")

    def file(self, kind):
        image = self.image.resize(self.size, Image.Resampling.LANCZOS)
        return saved(image.convert("RGB"), kind, quality=80) if kind == "JPEG" else saved(image.quantize(64), kind)


def _night(width, height, seed):
    canvas = Canvas(width, height, ("#0b1236", "#7a5d8f"))
    canvas.specks(160, 0.6 * height, seed)
    canvas.lamp(0.78 * width, 0.17 * height, 26, "#fff4d6")
    rng = Random(seed)
    for level, colour in ((0.55, "#343463"), (0.66, "#202448")):
        ridge = [each for n in range(9) for each in (n * width / 8, (level + rng.uniform(-0.07, 0.05)) * height)]
        canvas.draw("polygon", (*ridge, width, height, 0, height), colour)
    return canvas


def station():
    canvas = _night(960, 540, 1)
    canvas.draw("rectangle", (0, 410, 960, 470), "#55506b")
    canvas.draw("rectangle", (0, 462, 960, 470), "#e5c453")
    canvas.draw("rectangle", (0, 470, 960, 540), "#14162b")
    canvas.draw("rectangle", (0, 508, 960, 513), "#8088a8")
    canvas.draw("polygon", (40, 190, 620, 190, 660, 228, 0, 228), "#14162b")
    for x in (90, 330, 570):
        canvas.draw("rectangle", (x, 228, x + 10, 420), "#14162b")
    for x in (215, 455):
        canvas.lamp(x, 238, 11, "#ffe3a1")
    canvas.disc(335, 280, 28, "#fdf6e3")
    canvas.draw("line", (317, 290, 335, 280, 332, 265), INK, width=6)
    return canvas.file("JPEG")


def signal(colour, width=960, height=540):
    canvas, x = _night(width, height, 2), 0.42 * width
    canvas.draw("rectangle", (0, 0.74 * height, width, height), "#14162b")
    for foot in (0.45, 0.85):
        canvas.draw("line", (foot * width, height, 0.6 * width, 0.74 * height), "#8088a8", width=6)
    canvas.draw("rectangle", (x - 4, 0.45 * height, x + 4, 0.86 * height), "#090a18")
    canvas.draw("rounded_rectangle", (x - 22, 0.45 * height - 90, x + 22, 0.45 * height), "#090a18", radius=40)
    canvas.lamp(x, 0.45 * height - 26, 13, colour)
    return canvas.file("JPEG")


def city(sky, width=960, height=540):
    canvas, rng = Canvas(width, height, sky), Random(3)
    for top, colour in ((0.4, "#3b3f66"), (0.6, "#1a1c36")):
        for x in range(-20, width, 85):
            roof = (top + rng.uniform(-0.12, 0.1)) * height
            canvas.draw("rectangle", (x, roof, x + rng.uniform(60, 84), height), colour)
            for _ in range(5):
                left, sill = x + rng.choice((10, 26, 42)), roof + 22 * rng.randint(1, 7)
                ImageDraw.Draw(canvas.image).rectangle((2 * left, 2 * sill, 2 * left + 16, 2 * sill + 22), "#ffd98a")
    canvas.specks(220, height, 4)
    return canvas.file("JPEG")


def person(hair, clothes, *, long=False, cap=None):
    canvas = Canvas(300, 420)
    canvas.draw("rounded_rectangle", (62, 40, 238, 290 if long else 170), hair, radius=170)
    canvas.draw("rounded_rectangle", (40, 262, 260, 520), clothes, radius=150)
    canvas.draw("polygon", (122, 220, 178, 220, 178, 266, 150, 300, 122, 266), "#e9c4a6")
    canvas.draw("ellipse", (76, 72, 224, 242), SKIN)
    canvas.draw("chord", (68, 46, 232, 214), hair, start=172, end=352)
    for x in (120, 180):
        canvas.draw("ellipse", (x - 6, 154, x + 6, 174), INK)
    canvas.draw("arc", (136, 190, 164, 208), "#a8574f", start=20, end=160, width=6)
    return _capped(canvas, cap, 40)


def dog():
    canvas = Canvas(300, 420)
    canvas.draw("rounded_rectangle", (70, 280, 230, 520), "#d8954d", radius=140)
    for ear in ((62, 200, 66, 96, 136, 150), (238, 200, 234, 96, 164, 150)):
        canvas.draw("polygon", ear, "#c27e38")
    canvas.draw("ellipse", (56, 134, 244, 310), "#e3a45c")
    canvas.draw("ellipse", (104, 226, 196, 306), "#fdf3e1")
    for x, y, radius in ((112, 214, 8), (188, 214, 8), (150, 248, 12)):
        canvas.disc(x, y, radius, INK)
    return _capped(canvas, "#27356b", 84)


def _capped(canvas, colour, top):
    if colour:
        canvas.draw("rounded_rectangle", (78, top - 6, 222, top + 70), colour, radius=50)
        canvas.draw("rounded_rectangle", (66, top + 60, 234, top + 78), INK, radius=16)
        canvas.disc(150, top + 30, 10, "#e5c453")
    return canvas.file("PNG")
