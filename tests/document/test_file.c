/* Files appear whole or not at all, with nameless files and without them. */
#include "document/file.h"
#include "support/testing.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static bool has_proc;

/* This takes the place of the C library's, so that the test can hide /proc. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): those are reserved */
int access(const char *name, int type)
{
    return !has_proc && strncmp(name, "/proc/", strlen("/proc/")) == 0
               ? -1
               : faccessat(AT_FDCWD, name, type, 0);
}

static int count_files(const char *folder)
{
    DIR *listing = opendir(folder);
    assert_non_null(listing);
    int count = 0;
    while (readdir(listing))
        count++;
    closedir(listing);
    return count - 2;
}

/* Writes enough to reach the disk before the commit. */
static void write_letters(const char *path, char letter, bool commit)
{
    char block[4096];
    memset(block, letter, sizeof block);
    output_file file = {.path = path};
    for (int i = 0; i < 100; i++)
        assert_true(file_write(&file, block, sizeof block));
    assert_true(!commit || file_commit(&file, NULL));
    file_release(&file);
}

static void assert_letters(const char *path, char letter)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    int count = 0;
    while (fgetc(file) == letter)
        count++;
    fclose(file);
    assert_int_equal(count, 100 * 4096);
}

static void only_a_commit_changes_the_folder(void **state)
{
    for (int round = 0; round < 2; round++) {
        has_proc = round == 0;
        char folder[] = "file-test-XXXXXX";
        assert_non_null(mkdtemp(folder));
        char path[sizeof folder + 2];
        snprintf(path, sizeof path, "%s/a", folder);
        write_letters(path, 'x', false);
        assert_int_equal(count_files(folder), 0);
        write_letters(path, 'a', true);
        write_letters(path, 'x', false);
        assert_letters(path, 'a');
        write_letters(path, 'b', true);
        assert_letters(path, 'b');
        assert_int_equal(count_files(folder), 1);
        unlink(path);
        rmdir(folder);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_a_commit_changes_the_folder)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
