#include "output/pdf/press.h"

#include "base/geometry.h"
#include "output/output.h"

#include <lcms2.h>

enum {
    FULL = 255,
    BLACK = 3,
    MOST_CAST_OF_GRAY = 20, /* between its channels */
    LIGHTEST_BLACK = 0x38,
    LEAST_RICH_TYPE = 72, /* in points */
    LARGEST_PROFILE = 64 << 20,
    USUAL_INK_LIMIT = 300 /* in percent, where the profile does not tell */
};

/* clang-format off */
#define LCMS_FUNCTIONS(X) \
    X(cmsOpenProfileFromMem) X(cmsCloseProfile) X(cmsCreate_sRGBProfile) X(cmsGetColorSpace) \
    X(cmsGetDeviceClass) X(cmsGetProfileInfoASCII) X(cmsDetectTAC) X(cmsCreateTransform) \
    X(cmsDeleteTransform) X(cmsDoTransform)
/* clang-format on */

typedef struct converter {
    LCMS_FUNCTIONS(DECLARE_FUNCTION)
    cmsHTRANSFORM to_inks;
    cmsHTRANSFORM to_screen;
} converter;

static bool refuse(const char *path, const char *fault, mondrian_error *error)
{
    return fail_misuse(error, "--cmyk takes the CMYK profile of a press, but %.200s %s", path,
                       fault);
}

static bool read_profile(const char *path, buffer *out, mondrian_error *error)
{
    FILE *file = fopen(path, "rbe");
    char block[16384];
    while (file && out->length <= LARGEST_PROFILE && !out->failed && !feof(file) && !ferror(file))
        buffer_append(out, block, fread(block, 1, sizeof block, file));
    bool ok = (file && !ferror(file)) || fail_system(error, "read", path);
    if (file)
        (void)fclose(file);
    return ok && (!out->failed || fail_memory(error))
           && (out->length <= LARGEST_PROFILE || refuse(path, "has more than 64 MB", error));
}

static const char *fault_of(const press *press, cmsHPROFILE profile)
{
    if (!profile)
        return "is no ICC profile";
    size_t declared = 0;
    for (int i = 0; i < 4; i++)
        declared = declared << 8 | (unsigned char)press->profile.data[i];
    if (declared > press->profile.length)
        return "is cut short";
    cmsColorSpaceSignature space = press->converter->cmsGetColorSpace(profile);
    if (space != cmsSigCmykData)
        return space == cmsSigRgbData    ? "is an RGB profile"
               : space == cmsSigGrayData ? "is a gray profile"
                                         : "is the profile of another color space";
    bool prints = press->converter->cmsGetDeviceClass(profile) == cmsSigOutputClass;
    return prints ? NULL : "is no output profile";
}

/* Colors that the press can print stay as they are, and the darkest color becomes its darkest.
 * There are too few of them to be worth a lookup table. */
static bool make_transforms(converter *lib, cmsHPROFILE profile)
{
    cmsHPROFILE screen = lib->cmsCreate_sRGBProfile();
    if (!screen)
        return false;
    const cmsUInt32Number intent = INTENT_RELATIVE_COLORIMETRIC;
    lib->to_inks = lib->cmsCreateTransform(screen, TYPE_RGB_8, profile, TYPE_CMYK_8, intent,
                                           cmsFLAGS_NOOPTIMIZE | cmsFLAGS_BLACKPOINTCOMPENSATION);
    lib->to_screen = lib->cmsCreateTransform(profile, TYPE_CMYK_8, screen, TYPE_RGB_8, intent,
                                             cmsFLAGS_NOOPTIMIZE);
    lib->cmsCloseProfile(screen);
    return lib->to_inks && lib->to_screen;
}

static bool study_profile(press *press, const char *path, mondrian_error *error)
{
    converter *lib = press->converter;
    const wanted_function wanted[] = {LCMS_FUNCTIONS(WANT_FUNCTION)};
    if (!load_functions(LCMS_LIBRARY, "--cmyk", wanted, COUNT_OF(wanted), error)
        || !read_profile(path, &press->profile, error))
        return false;
    cmsHPROFILE profile = lib->cmsOpenProfileFromMem(buffer_text(&press->profile),
                                                     (cmsUInt32Number)press->profile.length);
    const char *fault = fault_of(press, profile);
    if (!fault && !make_transforms(lib, profile))
        fault = "is damaged";
    if (!fault) {
        double limit = lib->cmsDetectTAC(profile);
        press->ink_limit = (int)((limit >= 100 ? limit : USUAL_INK_LIMIT) * FULL / 100);
        lib->cmsGetProfileInfoASCII(profile, cmsInfoDescription, "en", "US", press->name,
                                    sizeof press->name);
    }
    lib->cmsCloseProfile(profile);
    return !fault || refuse(path, fault, error);
}

press *press_open(const char *path, mondrian_error *error)
{
    press *opened = allocate(1, sizeof *opened);
    if (opened)
        opened->converter = allocate(1, sizeof(converter));
    if (opened && opened->converter ? study_profile(opened, path, error) : fail_memory(error))
        return opened;
    press_free(opened);
    return NULL;
}

void press_free(press *press)
{
    if (!press)
        return;
    converter *lib = press->converter;
    if (lib && lib->to_inks)
        lib->cmsDeleteTransform(lib->to_inks);
    if (lib && lib->to_screen)
        lib->cmsDeleteTransform(lib->to_screen);
    free(lib);
    buffer_release(&press->profile);
    free(press);
}

/* The black stays, and the other inks give way alike. */
static cmyk within_limit(const press *press, cmyk color)
{
    int colored = color.inks[0] + color.inks[1] + color.inks[2];
    int room = max_int(0, press->ink_limit - color.inks[BLACK]);
    for (int i = 0; colored > room && i < BLACK; i++)
        color.inks[i] = (uint8_t)(color.inks[i] * room / colored);
    return color;
}

static cmyk press_color(const press *press, rgb color)
{
    const uint8_t channels[] = {rgb_channel(color, 0), rgb_channel(color, 1),
                                rgb_channel(color, 2)};
    cmyk inks = {0};
    if (color != RGB_WHITE)
        press->converter->cmsDoTransform(press->converter->to_inks, channels, inks.inks, 1);
    return within_limit(press, inks);
}

/* Black ink alone: the most that is no darker than a gray, found bit by bit. */
static cmyk black_ink(const converter *lib, rgb color)
{
    cmyk gray = {0};
    for (uint8_t bit = 128; bit > 0; bit /= 2) {
        uint8_t printed[3];
        gray.inks[BLACK] ^= bit;
        lib->cmsDoTransform(lib->to_screen, gray.inks, printed, 1);
        gray.inks[BLACK] ^= printed[1] < rgb_channel(color, 1) ? bit : 0;
    }
    return gray;
}

/* Plates never lie exactly on each other, so fine black and gray detail is on one plate alone, and
 * small black type lies on top of its ground, where the ink limit allows. Black ink alone looks
 * weak on an area, though. */
cmyk press_inks(const press *press, const scene *scene, const scene_item *item)
{
    static const cmyk rich_black = {.inks = {FULL * 6 / 10, FULL * 4 / 10, FULL * 4 / 10, FULL}};
    if (item->ink.name == INK_CROP)
        return (cmyk){.how = PRINT_ON_EVERY_PLATE};
    rgb color = ink_rgb(item->ink);
    int lightest = 0;
    int darkest = FULL;
    for (int i = 0; i < 3; i++) {
        lightest = max_int(lightest, rgb_channel(color, i));
        darkest = min_int(darkest, rgb_channel(color, i));
    }
    bool is_text = item->shape == SHAPE_TEXT;
    bool is_fine =
        is_text ? item_text(scene, item)->style.size * scene->points_per_pixel < LEAST_RICH_TYPE
                : item->role == ROLE_RULE || item->role == ROLE_GRAPH || item->role == ROLE_PATTERN
                      || item->role == ROLE_AXIS;
    if (lightest - darkest > MOST_CAST_OF_GRAY)
        return press_color(press, color);
    if (lightest > LIGHTEST_BLACK)
        return is_fine ? black_ink(press->converter, color) : press_color(press, color);
    if (!is_fine)
        return is_text || item->ink.name == INK_LINES ? within_limit(press, rich_black)
                                                      : press_color(press, color);
    cmyk below = press_color(press, item->has_ground ? item->ground : RGB_WHITE);
    bool fits = below.inks[0] + below.inks[1] + below.inks[2] + FULL <= press->ink_limit;
    return (cmyk){{0, 0, 0, FULL}, is_text && fits ? PRINT_OVER : PRINT_KNOCKED_OUT};
}
