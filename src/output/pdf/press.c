#include "output/pdf/press.h"

#include "base/geometry.h"
#include "base/memory.h"
#include "output/loaded.h"

#include <lcms2.h>

enum {
    FULL = 255,
    BLACK = 3,
    LARGEST_PROFILE = 64 << 20,
    USUAL_INK_LIMIT = 300 /* in percent, where the profile does not tell */
};

/* clang-format off */
#define LCMS_FUNCTIONS(X) \
    X(cmsOpenProfileFromMem) X(cmsCloseProfile) X(cmsCreate_sRGBProfile) X(cmsGetColorSpace) \
    X(cmsGetDeviceClass) X(cmsGetProfileInfoASCII) X(cmsDetectTAC) X(cmsCreateTransform) \
    X(cmsDeleteTransform) X(cmsDoTransform)
/* clang-format on */

typedef struct lcms {
    LCMS_FUNCTIONS(DECLARE_FUNCTION)
} lcms;

struct press {
    lcms lcms;
    buffer profile;
    char name[200];
    int ink_limit; /* FULL for each 100% */
    cmsHTRANSFORM to_inks;
    cmsHTRANSFORM to_screen;
};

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
    cmsColorSpaceSignature space = press->lcms.cmsGetColorSpace(profile);
    if (space != cmsSigCmykData)
        return space == cmsSigRgbData    ? "is an RGB profile"
               : space == cmsSigGrayData ? "is a gray profile"
                                         : "is the profile of another color space";
    return press->lcms.cmsGetDeviceClass(profile) == cmsSigOutputClass ? NULL
                                                                       : "is no output profile";
}

/* Colors that the press can print stay as they are, and the darkest color becomes its darkest.
 * There are too few of them to be worth a lookup table. */
static bool make_transforms(press *press, cmsHPROFILE profile)
{
    const lcms *lcms = &press->lcms;
    cmsHPROFILE screen = lcms->cmsCreate_sRGBProfile();
    if (!screen)
        return false;
    const cmsUInt32Number intent = INTENT_RELATIVE_COLORIMETRIC;
    press->to_inks =
        lcms->cmsCreateTransform(screen, TYPE_RGB_8, profile, TYPE_CMYK_8, intent,
                                 cmsFLAGS_NOOPTIMIZE | cmsFLAGS_BLACKPOINTCOMPENSATION);
    press->to_screen = lcms->cmsCreateTransform(profile, TYPE_CMYK_8, screen, TYPE_RGB_8, intent,
                                                cmsFLAGS_NOOPTIMIZE);
    lcms->cmsCloseProfile(screen);
    return press->to_inks && press->to_screen;
}

static bool study_profile(press *press, const char *path, mondrian_error *error)
{
    const lcms *lcms = &press->lcms;
    cmsHPROFILE profile = lcms->cmsOpenProfileFromMem(buffer_text(&press->profile),
                                                      (cmsUInt32Number)press->profile.length);
    const char *fault = fault_of(press, profile);
    if (!fault && !make_transforms(press, profile))
        fault = "is damaged";
    if (!fault) {
        double limit = lcms->cmsDetectTAC(profile);
        press->ink_limit = (int)((limit >= 100 ? limit : USUAL_INK_LIMIT) * FULL / 100);
        lcms->cmsGetProfileInfoASCII(profile, cmsInfoDescription, "en", "US", press->name,
                                     sizeof press->name);
    }
    lcms->cmsCloseProfile(profile);
    return !fault || refuse(path, fault, error);
}

press *press_open(const char *path, mondrian_error *error)
{
    lcms lib;
    const wanted_function wanted[] = {LCMS_FUNCTIONS(WANT_FUNCTION)};
    if (!load_functions(LCMS_LIBRARY, "--cmyk", wanted, COUNT_OF(wanted), error))
        return NULL;
    press *opened = allocate(1, sizeof *opened);
    if (!opened) {
        fail_memory(error);
        return NULL;
    }
    opened->lcms = lib;
    if (read_profile(path, &opened->profile, error) && study_profile(opened, path, error))
        return opened;
    press_free(opened);
    return NULL;
}

void press_free(press *press)
{
    if (!press)
        return;
    if (press->to_inks)
        press->lcms.cmsDeleteTransform(press->to_inks);
    if (press->to_screen)
        press->lcms.cmsDeleteTransform(press->to_screen);
    buffer_release(&press->profile);
    free(press);
}

const buffer *press_profile(const press *press, const char **name)
{
    *name = press->name;
    return &press->profile;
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

cmyk press_color(const press *press, rgb color)
{
    const uint8_t channels[] = {rgb_channel(color, 0), rgb_channel(color, 1),
                                rgb_channel(color, 2)};
    cmyk inks = {0};
    if (color != RGB_WHITE)
        press->lcms.cmsDoTransform(press->to_inks, channels, inks.inks, 1);
    return within_limit(press, inks);
}

cmyk press_rich_black(const press *press)
{
    return within_limit(press, (cmyk){{FULL * 60 / 100, FULL * 40 / 100, FULL * 40 / 100, FULL}});
}

bool press_can_overprint(const press *press, rgb ground)
{
    cmyk below = press_color(press, ground);
    return below.inks[0] + below.inks[1] + below.inks[2] + FULL <= press->ink_limit;
}

cmyk press_gray(const press *press, rgb color)
{
    /* The most black that is no darker, found bit by bit. */
    cmyk gray = {0};
    for (uint8_t bit = 128; bit > 0; bit /= 2) {
        uint8_t printed[3];
        gray.inks[BLACK] ^= bit;
        press->lcms.cmsDoTransform(press->to_screen, gray.inks, printed, 1);
        gray.inks[BLACK] ^= printed[1] < rgb_channel(color, 1) ? bit : 0;
    }
    return gray;
}
