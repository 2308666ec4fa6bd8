"""PDFs as a print shop and LaTeX take them. Ghostscript makes the plates."""

import json
import re
import struct
import unittest
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageCms, ImageStat
from support import BLUE, RED, SMALL, WORKED, CommandTest, result_set

PROFILES = Path("/usr/share/color/icc/ghostscript")
PRESS = str(PROFILES / "default_cmyk.icc")  # for coated paper, with an ink limit of 300%
PAGE = ["--paper", "100x100mm", "--margin", "10mm"]


def thrifty_profile():
    """The same press with 70% of each ink, so with a limit of 210%."""
    data = bytearray(Path(PRESS).read_bytes())
    tags = struct.iter_unpack(">4sII", data[132:132 + 12 * data[131]])
    for end in {start + length for name, start, length in tags if name.startswith(b"B2A")}:
        data[end - 1024:end] = bytes(value * 7 // 10 for value in data[end - 1024:end])
    return data


class Printing(CommandTest):
    def plates(self, name, dpi=127):
        """The first page, as one CMYK picture of the inks that the file itself names."""
        self.tool("gs", "-q", "-sDEVICE=tiffsep", f"-r{dpi}", "-dLastPage=1", "-o", "plate.tif",
                  name)
        plates = []
        for ink in "Cyan", "Magenta", "Yellow", "Black":
            with Image.open(self.folder / f"plate({ink}).tif") as plate:
                plates.append(ImageChops.invert(plate))
        return Image.merge("CMYK", plates)

    def for_press(self, *options, profile=PRESS, stdin=SMALL):
        self.mondrian("render", "--cmyk", profile, *options, "-o", "a.pdf", stdin=stdin)
        return "a.pdf"

    def separated(self, *options, **inputs):
        return self.plates(self.for_press(*options, **inputs))

    def most_ink(self, plates):
        return max(sum(inks) for _, inks in plates.getcolors(1 << 24)) * 100 / 255

    def source(self, name):
        """A PDF with its objects and streams spelled out."""
        self.tool("qpdf", "--check", name)
        return self.tool("qpdf", "--qdf", "--object-streams=disable", name, "-").stdout

    def pages(self, name):
        objects = json.loads(self.tool("qpdf", "--json=2", name).out)
        return [objects["qpdf"][1]["obj:" + page["object"]]["value"] for page in objects["pages"]]

    def test_tiles_get_the_inks_that_the_profile_gives(self):
        plates = self.separated(*PAGE, "--fill", "A=#D7261E,B=#1E4598,C=#fff")
        convert = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), PRESS, "RGB", "CMYK",
                                          renderingIntent=1, flags=0x2000)
        for place, color in [((150, 150), RED), ((400, 250), BLUE)]:
            wanted = convert.apply(Image.new("RGB", (1, 1), color)).getpixel((0, 0))
            for ink, expected in zip(plates.getpixel(place), wanted):
                self.assertAlmostEqual(ink, expected, delta=4)
        self.assertEqual([plates.getpixel(place) for place in [(150, 400), (10, 10)]],
                         [(0, 0, 0, 0)] * 2)

    def test_lines_are_a_rich_black_within_the_limit(self):
        for profile, limit in [(PRESS, 300), (self.write("thrifty.icc", thrifty_profile()), 210)]:
            plates = self.separated(*PAGE, "--fill", "A=#000", profile=profile)
            *colored, black = plates.getpixel((54, 250))
            self.assertEqual(black, 255)
            self.assertGreater(min(colored), 60)
            self.assertLessEqual(self.most_ink(plates), limit + 1)

    def test_small_words_are_on_the_black_plate_alone(self):
        words = ["--poster", "--paper", "A4", "--background", "#fff", "--intro", "An introduction"]
        plates = self.separated(*words, "--fill", "*=#fff", "--border", "0", "--labels", "size",
                                stdin=WORKED)
        self.assertEqual(plates.getextrema(), ((0, 0), (0, 0), (0, 0), (0, 255)))

    def test_small_black_type_overprints_within_the_ink_limit(self):
        thrifty = self.write("thrifty.icc", thrifty_profile())
        for profile, color, over in [(PRESS, "#F6CF1F", True), (thrifty, "#FF7000", False)]:
            plates = self.separated(*PAGE, "--fill", f"*={color}", "--labels", "letter",
                                    profile=profile).crop((100, 100, 270, 270))
            _, _, yellow, black = plates.getextrema()
            self.assertEqual((black[1], yellow[0] == yellow[1]), (255, over))
        # Nothing else does: the white of a label would vanish, and lines would gather ink.
        plates = self.separated(*PAGE, "--fill", "A=#F6CF1F,B=#1E4598,C=#F6CF1F", "--labels",
                                "letter", "--title", "Black")
        self.assertEqual(plates.crop((330, 180, 400, 330)).getextrema()[0][0], 0)

    def test_a_file_for_a_press_has_what_pdfx4_requires(self):
        identifiers = set()
        for words, title in [(["--title", "Ελλάδα <&>"], "Ελλάδα <&>"), ([], "Untitled")]:
            self.mondrian("render", "--cmyk", PRESS, "--paper", "A4", "--bleed", "3mm", *words,
                          "-o", "a.pdf", stdin=f"{WORKED}\n{SMALL}")
            file = self.read("a.pdf")
            self.assertRegex(file, rb"(?s)^%PDF-1\.6\n%[\x80-\xff]{4}.*\n%%EOF\n$")
            self.assertNotRegex(self.source("a.pdf"),
                                rb"/(Encrypt|Annots|JavaScript|LZWDecode|ArtBox|TR2?|HTP)\b")
            objects = json.loads(self.tool("qpdf", "--json=2", "a.pdf").out)["qpdf"][1]
            trailer = objects["trailer"]["value"]
            info, root = (objects["obj:" + trailer[key]]["value"] for key in ["/Info", "/Root"])
            self.assertEqual(len(trailer["/ID"]), 2)
            self.assertEqual(objects["obj:" + root["/Metadata"]]["stream"]["dict"].keys(),
                             {"/Type", "/Subtype", "/Length"})
            intent, = root["/OutputIntents"]
            self.assertEqual(intent["/S"], "/GTS_PDFX")
            self.assertLessEqual({"/OutputConditionIdentifier", "/Info", "/DestOutputProfile"},
                                 intent.keys())
            for page in self.pages("a.pdf"):
                self.assert_nested(page, "/TrimBox", "/BleedBox", "/MediaBox")
            for font in self.tool("pdffonts", "a.pdf").out.splitlines()[2:]:
                self.assertRegex(font, " yes +yes ")

            packet = re.search(rb"(?s)<\?xpacket begin.*<\?xpacket end=.w.\?>", file).group()
            xmp = {item.tag: "".join(item.itertext())
                   for item in ElementTree.fromstring(packet)[0][0]}
            basic, managed, pdf = (f"{{http://ns.adobe.com/{name}/}}"
                                   for name in ["xap/1.0", "xap/1.0/mm", "pdf/1.3"])
            identifiers.add(xmp.pop(managed + "DocumentID"))
            self.assertEqual(xmp, {
                "{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion": "PDF/X-4",
                "{http://purl.org/dc/elements/1.1/}title": title,
                **{f"{basic}{kind}Date": "2000-01-01T00:00:00Z"
                   for kind in ["Create", "Modify", "Metadata"]},
                basic + "CreatorTool": "mondrian", pdf + "Producer": "mondrian",
                pdf + "Trapped": "False", managed + "VersionID": "1",
                managed + "RenditionClass": "default"})
            self.assertEqual(info, {
                "/GTS_PDFXVersion": "u:PDF/X-4", "/Title": "u:" + title, "/Trapped": "/False",
                "/CreationDate": "u:D:20000101000000Z", "/ModDate": "u:D:20000101000000Z",
                "/Creator": "u:mondrian", "/Producer": "u:mondrian"})
        self.assertEqual(len(identifiers), 2)

    def assert_nested(self, page, *names):
        for inner, outer in zip(names, names[1:]):
            gaps = [a - b for a, b in zip(page[inner], page[outer])]
            self.assertTrue(min(gaps[:2]) >= 0 >= max(gaps[2:]), page)

    def test_no_box_passes_the_page(self):
        for size in range(7):
            for options in ["--cmyk", PRESS], ["--bleed", "3mm"]:
                self.mondrian("render", "--paper", f"A{size}", *options, "-o", "a.pdf", stdin=SMALL)
                self.assert_nested(*self.pages("a.pdf"), "/TrimBox", "/BleedBox", "/MediaBox")

    def test_a_date_has_the_form_that_pdf_gives_it(self):
        self.mondrian("render", "-o", "a.pdf", stdin=SMALL)
        self.assertIn(b"/CreationDate (D:20000101000000Z)", self.source("a.pdf"))

    def test_hindi_can_be_copied(self):
        title = "मोंड्रियन की पहेली"
        self.mondrian("render", "--title", title, "-o", "a.pdf", stdin=SMALL)
        self.assertEqual(self.tool("pdftotext", "a.pdf", "-").out.strip(), title)

    def test_nothing_is_in_rgb_or_transparent(self):
        for options in [["render", "--poster", "--title", "Best ✅ ☕"],
                        ["render", "--patterns", "--graph", "--grid", "--highlight", "A"],
                        ["render", "--background", "none", "--axes", "--explain"],
                        ["render", "--style", "canvas"], ["render", "--style", "boogie"],
                        ["sheet", "--paper", "A6", "--columns", "1"]]:
            with self.subTest(options):
                self.mondrian(*options, "--cmyk", PRESS, "-o", "a.pdf", stdin=result_set(3))
                source = self.source("a.pdf")
                self.assertRegex(source, rb"\d k\b")
                self.assertNotRegex(source, rb"\d (rg|RG)\s|RGB\b|/DeviceGray"
                                            rb"|/SMask|/Transparency|/(ca|CA) 0|/Image|/Shading")
                self.assertTrue(all("/TrimBox" in page for page in self.pages("a.pdf")))

    def test_the_print_looks_like_the_screen(self):
        options = ["--poster", "--paper", "A5", "--title", "✅ Best ☕", "--labels", "area"]
        plates = self.separated(*options, stdin=WORKED)
        self.mondrian("render", *options, "--dpi", "127", "-o", "a.png", stdin=WORKED)
        screen = self.image("a.png")
        proof = ImageCms.profileToProfile(plates, PRESS, ImageCms.createProfile("sRGB"), 1, "RGB",
                                          flags=0x2000).resize(screen.size)
        self.assertLess(max(ImageStat.Stat(ImageChops.difference(proof, screen)).mean), 8)
        self.assertGreater(sum(g > r + 30 and g > b + 30 for r, g, b in proof.getdata()), 300)
        self.assertIn("Best", self.tool("pdftotext", "a.pdf", "-").out)

    def test_words_that_look_like_a_color_stay_words(self):
        title = "a) 1 0 0 rg (b \\"
        self.for_press("--title", title)
        self.assertIn(title, self.tool("pdftotext", "a.pdf", "-").out)

    def test_crop_marks_are_on_every_plate(self):
        plates = self.separated(*PAGE, "--bleed", "3mm", "--crop-marks")
        self.assertEqual(plates.crop((0, 0, 30, 100)).getextrema(), ((0, 255),) * 4)
        self.assertIn(b"/All", self.source("a.pdf"))

    def test_the_profile_is_the_output_intent_and_bytes_repeat(self):
        first = self.read(self.for_press())
        number = re.search(rb"/OutputIntents.*?/DestOutputProfile (\d+)", first, re.S).group(1)
        self.assertEqual(self.tool("qpdf", b"--show-object=" + number, "--filtered-stream-data",
                                   "a.pdf").stdout, Path(PRESS).read_bytes())
        self.assertEqual(self.read(self.for_press()), first)

    def test_a_file_that_is_no_cmyk_profile_is_refused(self):
        whole = Path(PRESS).read_bytes()
        for profile, cause in [(PROFILES / "srgb.icc", "is an RGB profile"),
                               (PROFILES / "sgray.icc", "is a gray profile"),
                               (self.write("text.icc", SMALL), "is no ICC profile"),
                               (self.write("empty.icc", ""), "is no ICC profile"),
                               (self.write("half.icc", whole[:90000]), "is cut short"),
                               (self.write("x.icc", whole.replace(b"mft1", b"????")), "is damaged"),
                               ("absent.icc", "No such file")]:
            with self.subTest(cause):
                done = self.mondrian("render", "--cmyk", profile, "-o", "out/", "--format", "pdf",
                                     stdin=result_set(3), code=3 if "No" in cause else 2)
                self.assertEqual(done.err.count(cause), 1, done.err)
                self.assertEqual(self.files("out"), [])
        self.assertIn("PDF", self.mondrian("render", "--cmyk", PRESS, "-o", "a.png", stdin=SMALL,
                                           code=2).err)

    def test_a_page_of_six_meters_has_a_larger_unit(self):
        for inks in [], ["--cmyk", PRESS]:
            self.mondrian("render", "--paper", "600x300cm", "--bleed", "1cm", *inks, "-o", "a.pdf",
                          stdin=SMALL)
            self.tool("qpdf", "--check", "a.pdf")
            self.assertTrue(self.read("a.pdf").startswith(b"%PDF-1.6"))
            page, = self.pages("a.pdf")
            self.assertLessEqual(max(page["/MediaBox"]), 14400)
            self.assertEqual([round(n * page["/UserUnit"] * 25.4 / 72, 1)
                              for n in page["/TrimBox"]], [10, 10, 6010, 3010])
            self.assertEqual(self.plates("a.pdf", 2.54).size, (602, 302))

    def test_each_page_of_a_book_has_its_own_unit(self):
        self.mondrian("render", "--cell", "100cm", "-o", "a.pdf", stdin=f"{SMALL}\n{WORKED}")
        self.assertEqual([page.get("/UserUnit") for page in self.pages("a.pdf")], [None, 3])
        self.assertTrue(self.read("a.pdf").startswith(b"%PDF-1.6"))

    def test_a_book_that_is_too_long_to_hold_back_allows_for_a_late_unit(self):
        self.mondrian("render", "--rules", "any", "--cell", "10cm", "-o", "a.pdf",
                      stdin=result_set(2499) + "\n" + "A" * 60 + "\n")
        self.assertGreater(len(self.read("a.pdf")), 1 << 20)
        self.tool("qpdf", "--check", "a.pdf")
        self.assertRegex(self.tool("pdfinfo", "a.pdf").out, r"(?s)Pages: +2500\n.*version: +1\.6")

    def test_pdflatex_takes_two_on_a_page_without_a_warning(self):
        self.mondrian("render", "--title", "One", "-o", "a.pdf", stdin=SMALL)
        self.mondrian("render", "--patterns", "-o", "b.pdf", stdin=WORKED)
        self.write("paper.tex", r"\documentclass{article}\usepackage{graphicx}\begin{document}"
                   r"\includegraphics[width=4cm]{a}\includegraphics[width=4cm]{b}\end{document}")
        log = self.tool("pdflatex", "-interaction=nonstopmode", "paper.tex").out
        self.assertIn("(1 page", log)
        self.assertNotIn("warning", log.lower())


if __name__ == "__main__":
    unittest.main()
