/* The files in a directory that 10x Genomics' Cell Ranger writes. */
#include <bicomm/import.h>

#include "base/error.h"
#include "base/platform.h"

constexpr size_t MAX_PATH_LENGTH = 4096;

/* Returns the first of `file_names`, which ends with nullptr, that can be opened; or nullptr. */
static const char *find_file(const char *directory, const char *const *file_names)
{
    for (; *file_names; file_names++) {
        char path[MAX_PATH_LENGTH];
        if ((size_t)snprintf(path, sizeof path, "%s/%s", directory, *file_names) >= sizeof path)
            continue;
        FILE *file = bci_open_file(path);
        if (!file) continue;
        (void)fclose(file);
        break;
    }
    return *file_names;
}

bicomm_status bicomm_find_10x_files(const char *file_names[3], const char *directory,
                                    bicomm_error *error)
{
    /* Cell Ranger wrote genes.tsv before version 3. */
    static const char *const CANDIDATES[3][5] = {
        {"matrix.mtx", "matrix.mtx.gz"},
        {"features.tsv", "features.tsv.gz", "genes.tsv", "genes.tsv.gz"},
        {"barcodes.tsv", "barcodes.tsv.gz"}};
    if (!file_names || !directory) return BCI_FAIL_NULL_ARGUMENT(error, "file_names and directory");
    for (size_t i = 0; i < BCI_LENGTH(CANDIDATES); i++) {
        file_names[i] = find_file(directory, CANDIDATES[i]);
        if (!file_names[i])
            return BCI_FAIL(error, BICOMM_ERR_IO,
                            "%.200s is a directory, but not one from 10x Genomics: it has no "
                            "readable %s or %s",
                            directory, CANDIDATES[i][0], CANDIDATES[i][1]);
    }
    return BICOMM_OK;
}
