/* What a build with sanitizers needs to know about the libraries, which have none compiled in. The
 * sanitizers look these functions up by name; without them, nothing calls them. */

/* NOLINTBEGIN(bugprone-reserved-identifier) */
__attribute__((visibility("default"))) const char *__tsan_default_suppressions(void);
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);

/* These hand memory between threads through atomics that ThreadSanitizer cannot see, so it takes
 * their own memcpy and malloc calls for races. */
const char *__tsan_default_suppressions(void)
{
    return "race:libcairo.so\n"
           "race:libfontconfig.so\n"
           "race:libglib-2.0.so\n"
           "race:libharfbuzz.so\n"
           "race:tzset_internal\n";
}

/* fontconfig keeps its configuration for good, behind offsets that don't look like pointers. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig.so\n";
}
/* NOLINTEND(bugprone-reserved-identifier) */
