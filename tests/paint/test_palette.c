/* Loading palettes, and what the built-in ones promise. */
#include "base/memory.h"
#include "paint/color_text.h"
#include "paint/palette.h"
#include "support/testing.h"

#include <math.h>

static palette load(const char *description)
{
    palette loaded;
    mondrian_error error;
    if (!palette_load(description, &loaded, &error))
        fail_msg("%s", error.message);
    return loaded;
}

#define FOLDER SOURCE_DIR "/tests/data/palettes/"

static palette parse(const char *text)
{
    palette loaded;
    mondrian_error error;
    if (!palette_parse(text, strlen(text), "test", &loaded, &error))
        fail_msg("%s in %s", error.message, text);
    return loaded;
}

static void colors_read_as_css_defines_them(void **state)
{
    const char *const texts[] = {"#008080",
                                 "008080",
                                 " #008080FF ",
                                 "FF008080",
                                 "0x008080",
                                 "Teal",
                                 "rgb(0,128,128)",
                                 "RGB(0 128 128)",
                                 "rgba(0, 128, 128, 1.0)",
                                 "rgb(0% 50% 50%)",
                                 "hsl(180,100%,25%)",
                                 "hsla(180deg 100% 25% / 100%)"};
    rgb color;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(parse_color(texts[i], strlen(texts[i]), &color));
        assert_int_equal(color, 0x008080);
    }
    assert_true(parse_color("#f80f", 5, &color));
    assert_int_equal(color, 0xFF8800);
    assert_true(parse_color("hsl(30,100%,50%)", 16, &color));
    assert_int_equal(color, 0xFF8000);
}

/* The primaries and the examples are those of CSS Color 4. */
static void other_color_spaces_are_converted(void **state)
{
    const struct {
        const char *text;
        rgb color;
    } cases[] = {{"rgb(255 255 255)", 0xFFFFFF},
                 {"hsl(-120 100 50)", 0x0000FF},
                 {"hwb(150 20% 10%)", 0x33E68C},
                 {"hwb(45 40% 80%)", 0x555555},
                 {"oklch(0.62796 0.25768 29.234)", 0xFF0000},
                 {"OKLCH(45.201% 0.31321 264.052deg / 1)", 0x0000FF},
                 {"oklch(100% 0 none)", 0xFFFFFF},
                 {"oklab(0.86644 -0.23389 0.1795)", 0x00FF00},
                 {"lab(29.2345% 39.3825 20.0664)", 0x7D2329},
                 {"lch(52.2345% 72.2 56.2)", 0xC65D06},
                 {"device-cmyk(0 81% 81% 30%)", 0xB32222},
                 {"cmyk(100, 0, 0, 50)", 0x008080}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rgb color;
        assert_true(parse_color(cases[i].text, strlen(cases[i].text), &color));
        assert_int_equal(color, cases[i].color);
    }
    assert_int_equal(parse("--a: #fff;\n--b: oklch(0.62796 0.25768 29.234);").pigments[1],
                     0xFF0000);
}

static void swatches_in_cmyk_and_lab_are_converted_and_keep_their_names(void **state)
{
    const char bytes[] = "ASEF\0\1\0\0\0\0\0\2"
                         "\0\1\0\0\0\x1C\0\3\xD8\x3D\xDF\xE5\0\0"
                         "CMYK\0\0\0\0\x3F\x80\0\0\x3F\x80\0\0\0\0\0\0"
                         "\0\1\0\0\0\x12\0\0LAB \x3F\0\0\0\0\0\0\0\0\0\0\0";
    palette loaded;
    assert_true(palette_parse(bytes, sizeof bytes - 1, "a.ase", &loaded, NULL));
    assert_int_equal(loaded.pigment_count, 2);
    assert_memory_equal(loaded.pigments, ((rgb[]){0xFF0000, 0x777777}), 2 * sizeof(rgb));
    assert_int_equal(palette_find(&loaded, "\U0001F7E5", 4), 0);
}

static void broken_json_is_refused(void **state)
{
    const char whole[] = "{\"name\": \"a\", \"colors\": [\"#fff\", \"#d22\"], \"n\": [1, null]}";
    palette loaded;
    mondrian_error error;
    assert_int_equal(parse(whole).pigment_count, 2);
    for (size_t length = 1; length < strlen(whole); length++) {
        assert_false(palette_parse(whole, length, "a.json", &loaded, &error));
        assert_contains(error.message, "a.json:1: the JSON ");
    }
    const char *const texts[] = {"[\n\"#fff\" \"#d22\"]",        "[\"#fff\",\n\"#d22\"}",
                                 "[\"#fff\",\n,\"#d22\"]",       "[\"#fff\"]\n]",
                                 "{\"a\": \"#fff\",\n\"#d22\"}", "[\"#fff\",\nred]"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_false(palette_parse(texts[i], strlen(texts[i]), "a.json", &loaded, &error));
        assert_contains(error.message, "a.json:2: the JSON is broken");
    }
}

static void what_is_no_opaque_color_is_refused(void **state)
{
    const char *const texts[] = {"",          "#",        "#12345",      "#00808080",
                                 "008080FF",  "tael",     "rgb(0,0)",    "rgb(0,0,256)",
                                 "rgb(0,0,0", "rgb",      "#123456789",  "rgba(0,0,0,0.5)",
                                 "2024",      "#fff red", "transparent", "rgb(0,0,0)x"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_false(parse_color(texts[i], strlen(texts[i]), &(rgb){0}));
}

static void palettes_from_other_programs_load(void **state)
{
    const rgb expected[] = {0xFAF5EB, 0x085A64, 0xE66F51, 0xE9C46A, 0x2A9D8F, 0x64073C};
    const char *const descriptions[] = {
        (FOLDER "palette-indented.gpl"),
        (FOLDER "palette-misnamed.pal"),
        (FOLDER "palette-tabs.gpl"),
        (FOLDER "palette-unnamed.gpl"),
        (FOLDER "palette.hex"),
        (FOLDER "jasc.pal"),
        (FOLDER "lospec.json"),
        (FOLDER "paint-net.txt"),
        (FOLDER "swatches.ase"),
        (FOLDER "variables.scss"),
        "#faf5eb,#085a64, #E66F51,e9c46a,#2a9d8f,rgba(100, 7, 60, 1.0)",
        "faf5eb-085a64-e66f51-e9c46a-2a9d8f-64073c",
        "https://coolors.co/faf5eb-085a64-e66f51-e9c46a-2a9d8f-64073c",
        "coolors.co/palette/faf5eb-085a64-e66f51-e9c46a-2a9d8f-64073c/?ref=a/b"};
    for (size_t i = 0; i < COUNT_OF(descriptions); i++) {
        palette loaded = load(descriptions[i]);
        assert_int_equal(loaded.pigment_count, 6);
        assert_memory_equal(loaded.pigments, expected, sizeof expected);
    }
    assert_int_equal(load("#f80,#000").pigments[0], 0xFF8800);
    assert_int_equal(load("111,222,000").pigments[1], 0x222222);
    assert_int_equal(load("white").pigments[0], RGB_WHITE);
}

static void entries_keep_their_names_in_every_form(void **state)
{
    const char *const texts[] = {
        "GIMP Palette\n250 245 235 A\n8 90 100\tteal\n",
        "#FAF5EB A\n#085A64 teal\n",
        "A = #FAF5EB\nteal: rgb(8, 90, 100)\n",
        "A=#FAF5EB,teal=#085A64",
        "Shore 2024\n\nname;r;g;b\nA;250;245;235\n\"teal\";8;90;100\n;;;\n",
        "```csv\nname,color\nA,#faf5eb\nteal,#085a64\n```\n",
        "hex,name,r,g,b\nfaf5eb,A,250,245,235\n085a64,teal,8,90,100\n",
        ":root {\n  --A: #faf5eb; --gap: 4px; --bold: 700;\n  --teal: rgb(8 90 100)\n}",
        ("// hex\n$A: #faf5ebff !default;\n$teal: #085a64;\n/* rgb; $B: #000; */\n"
         "$A: rgba(250, 245, 235, 1);\n$fade: linear-gradient(0deg, #faf5ebff, #085a64ff);"),
        "$colors: (\n  \"A\": #faf5eb,\n  'teal': #085a64);\n$b: rgb($A);",
        ":root { --A: #faf5eb; --teal: #085a64; --b: rgb(var(--x)) }",
        "/* Shore */\n#FAF5EB A\n#085A64 teal\n",
        ("{'A': {'$type': 'color', '$value': '#faf5eb'},\n"
         " 'teal': {'value': '#085a64', 'type': 'color'}}"),
        "{\"A\": \"faf5eb\", \"teal\": \"#085a64\"}",
        "[{'name': 'A', 'hex': 'faf5eb', 'r': 250}, {'name': 'teal', 'hex': '085a64'}]",
        "{'by': 'facade', 'colors': {'A': 'faf5eb', 'teal': '085a64'}, 'on': 'x'}"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        palette loaded = parse(texts[i]);
        assert_int_equal(loaded.pigment_count, 2);
        assert_memory_equal(loaded.pigments, ((rgb[]){0xFAF5EB, 0x085A64}), 2 * sizeof(rgb));
        assert_int_equal(palette_find(&loaded, "A", 1), 0);
        assert_int_equal(palette_find(&loaded, "teal", 4), 1);
        assert_int_equal(palette_find(&loaded, "B", 1), -1);
    }
    assert_int_equal(parse("name,color\n\"red\nwine\",#722f37\nsand,#e9c46a\n").pigment_count, 2);
    assert_int_equal(parse("Blue 2,8,90,100").pigments[0], 0x085A64);
    assert_int_equal(parse("\"Blue, no 2\",8,90,100").pigments[0], 0x085A64);
    assert_int_equal(parse("RAL 3022,#085a64").pigments[0], 0x085A64);
    assert_int_equal(parse("- #faf5eb\n- #085a64").pigments[1], 0x085A64);
    assert_int_equal(parse("teal,8.0,90.0,100.0").pigments[0], 0x085A64);
    assert_int_equal(parse("```json\n[\"#085a64\"]\n```\n").pigments[0], 0x085A64);
    assert_int_equal(parse(".a{fill:red} .b{fill:blue} .c{fill:#f00}").pigment_count, 2);
    palette swatches = load(FOLDER "swatches.ase");
    assert_int_equal(palette_find(&swatches, "coral", 5), 2);
}

static void several_colors_may_share_a_line(void **state)
{
    const char *const texts[] = {"#fff #fff\n#f00", "#ffffff fff\nf00\n", "white\nwhite\nred\n",
                                 "#ffffff,white,red\n", ";paint.net\n80FFFFFF\nFFFFFFFF\n00FF0000"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        palette loaded = parse(texts[i]);
        assert_int_equal(loaded.pigment_count, 3);
        assert_memory_equal(loaded.pigments, ((rgb[]){0xFFFFFF, 0xFFFFFF, 0xFF0000}),
                            3 * sizeof(rgb));
    }
}

static void a_kind_that_is_not_read_is_named(void **state)
{
    const struct {
        const char *name;
        const char bytes[48];
        size_t length;
        const char *kind;
    } files[] = {
        {"a.aco", "\0\1\0\1\0\0\xFF\xFF\0\0\0\0\0\0", 14, "binary file"},
        {"a", "\x89PNG\r\n\x1A\n\0", 9, "give a GIMP"},
        {"a.xml", "<palette>\n<color hex=\"faf5eb\" />", 32, "XML"},
        {"a.bin", "\7\0\0\1\2\0\0\0\0", 9, "binary file"},
        {"a.ase", "ASEF\0\1\0\0\0\0\0\1\0\1\0\0\0\x0A\0\0CMYK\0\0\0\0", 28, "damaged"},
        {"a.ase", "ASEF\0\1\0\0\0\0\0\1\0\1\0\0\0\x0A\0\0RGB \0\0\0\0", 28, "damaged"},
        {"a.ase", "ASEF\0\1\0\0\0\0\0\1\0\1\0\0\0\x7F\0\0", 20, "cut off"},
    };
    palette loaded;
    mondrian_error error;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_false(
            palette_parse(files[i].bytes, files[i].length, files[i].name, &loaded, &error));
        assert_contains(error.message, files[i].kind);
    }
    assert_false(palette_load("https://coolors.co/palettes/trending", &loaded, &error));
    assert_contains(error.message, "not fetched");
}

static void named_entries_set_roles(void **state)
{
    const char text[] = "GIMP Palette\r1 2 3 Ink\r4 5 6 inky blue\r7 8 9\tpaper\r10 11 12 empty";
    palette loaded;
    assert_true(palette_parse(text, strlen(text), "test", &loaded, NULL));
    assert_int_equal(loaded.pigment_count, 1);
    assert_int_equal(loaded.pigments[0], 0x040506);
    assert_int_equal(loaded.ink, 0x010203);
    assert_int_equal(loaded.paper, 0x070809);
    assert_int_equal(loaded.empty, 0x0A0B0C);
}

static void utf16_from_a_windows_shell_loads(void **state)
{
    const char text[] = "\xFF\xFE#\0f\0f\0f\0\r\0\n\0";
    palette loaded;
    assert_true(palette_parse(text, sizeof text - 1, "test", &loaded, NULL));
    assert_int_equal(loaded.pigments[0], 0xFFFFFF);
}

static void a_wrong_entry_is_refused_with_its_line(void **state)
{
    const char *const texts[] = {"GIMP Palette\r\n1 2 3\r\n1 2 300\r\n",
                                 "GIMP Palette\n\n1 2\n",
                                 "fff\n000\n#12345\n",
                                 "\n\nfaf5eg\n085a64\n",
                                 "#fff\n#000\nfaf5eb 085a6\n",
                                 "1,2,3\n\n250,245,300\n",
                                 "\n\nname,b,g,r\nsail,235,245,250\n",
                                 "[\n\"faf5eb\",\n\"085a6\"]",
                                 "$a: #fff;\n\n$b: oklch(0.5 0.1);",
                                 "\n\n#fff #000 tael\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        palette loaded;
        mondrian_error error;
        assert_false(palette_parse(texts[i], strlen(texts[i]), "my.gpl", &loaded, &error));
        assert_contains(error.message, "my.gpl:3: ");
    }
}

static void every_builtin_has_six_colors_or_more_apart_from_its_lines(void **state)
{
    size_t count = 0;
    for (; builtin_palette_at(count).name; count++) {
        palette loaded = load(builtin_palette_at(count).name);
        assert_true(loaded.pigment_count >= 6);
        for (int i = 0; i < loaded.pigment_count; i++)
            assert_true(rgb_contrast(loaded.pigments[i], loaded.ink) > 1.3);
    }
    assert_true(count >= 6);
}

static void the_grays_differ_in_lightness(void **state)
{
    palette gray = load("gray");
    for (int a = 0; a < 6; a++)
        for (int b = 0; b < a; b++)
            assert_true(rgb_contrast(gray.pigments[a], gray.pigments[b]) > 1.5);
}

/* The distance of two colors for a dichromat, whose missing cones are filled in from the other two
 * as Viénot, Brettel and Mollon (1999) describe; in gamma-encoded channels from 0 to 1. */
static double distance_for(rgb a, rgb b, double share_of_red)
{
    double seen[2][2];
    for (int i = 0; i < 2; i++) {
        double linear[3];
        for (int channel = 0; channel < 3; channel++)
            linear[channel] = pow(rgb_channel(i ? b : a, channel) / 255.0, 2.2);
        seen[i][0] = pow(share_of_red * linear[0] + (1 - share_of_red) * linear[1], 1 / 2.2);
        seen[i][1] = pow(linear[2], 1 / 2.2);
    }
    return hypot(sqrt(2) * (seen[0][0] - seen[1][0]), seen[0][1] - seen[1][1]);
}

static void colorblind_stays_apart_without_red_or_green_cones(void **state)
{
    const double protanopia = 0.1124;
    const double deuteranopia = 0.2928;
    palette safe = load("colorblind");
    for (int a = 0; a < 6; a++)
        for (int b = 0; b < a; b++) {
            assert_true(distance_for(safe.pigments[a], safe.pigments[b], protanopia) > 0.25);
            assert_true(distance_for(safe.pigments[a], safe.pigments[b], deuteranopia) > 0.25);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colors_read_as_css_defines_them),
        cmocka_unit_test(other_color_spaces_are_converted),
        cmocka_unit_test(swatches_in_cmyk_and_lab_are_converted_and_keep_their_names),
        cmocka_unit_test(broken_json_is_refused),
        cmocka_unit_test(what_is_no_opaque_color_is_refused),
        cmocka_unit_test(palettes_from_other_programs_load),
        cmocka_unit_test(entries_keep_their_names_in_every_form),
        cmocka_unit_test(several_colors_may_share_a_line),
        cmocka_unit_test(a_kind_that_is_not_read_is_named),
        cmocka_unit_test(named_entries_set_roles),
        cmocka_unit_test(utf16_from_a_windows_shell_loads),
        cmocka_unit_test(a_wrong_entry_is_refused_with_its_line),
        cmocka_unit_test(every_builtin_has_six_colors_or_more_apart_from_its_lines),
        cmocka_unit_test(the_grays_differ_in_lightness),
        cmocka_unit_test(colorblind_stays_apart_without_red_or_green_cones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
