#include "app/lm-output.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "app/lm-cli.h"
#include "base/lm-save.h"

bool lm_output_is_file(const char *output)
{
    return output && !lm_cli_is_standard_stream(output);
}

char *lm_output_extension(const char *output)
{
    g_autofree char *name = g_path_get_basename(output ? output : "-");
    const char *dot = strrchr(name, '.');

    return g_ascii_strdown(dot && dot[1] ? dot : "", -1);
}

bool lm_output_fits(const char *output, const char *const *extensions)
{
    /* Any other extension promises nothing about the content, as in "tree.txt" or a name from mktemp. */
    static const char *const known[] = {
        ".avif",   ".bmp",  ".csv",  ".dot",    ".eps",  ".gif",    ".gv",    ".gz",       ".heic",
        ".htm",    ".html", ".ico",  ".ini",    ".jpeg", ".jpg",    ".json",  ".jsonl",    ".jxl",
        ".lesson", ".pdf",  ".png",  ".prefab", ".ps",   ".psd",    ".sarif", ".scenario", ".svg",
        ".svgz",   ".tga",  ".tif",  ".tiff",   ".tss",  ".uasset", ".unity", ".uss",      ".uxml",
        ".webp",   ".xml",  ".yaml", ".yml",    ".zip",  NULL,
    };
    g_autofree char *extension = lm_output_extension(output);

    if (g_strv_contains(extensions, extension) || !g_strv_contains(known, extension))
        return true;
    lm_cli_error(output, _("the output is not a “%s” file; give it a name that ends in “%s”"), extension,
                 extensions[0]);
    return false;
}

static bool is_same_file(const char *first, const char *second)
{
    GStatBuf a, b;

    return g_stat(first, &a) == 0 && g_stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool lm_output_spares(const char *output, const char *const *inputs)
{
    for (; lm_output_is_file(output) && *inputs; inputs++) {
        if (is_same_file(*inputs, output)) {
            lm_cli_error(output,
                         _("the output is made from this file, and would replace it; choose another name"));
            return false;
        }
    }
    return true;
}

bool lm_output_write(const char *output, const char *data, gsize length)
{
    g_autoptr(GError) error = NULL;

    if (!lm_output_is_file(output)) {
        fwrite(data, 1, length, stdout);
        return true;
    }
    if (lm_file_save(output, data, length, &error))
        return true;
    lm_cli_error(output, _("cannot write the file: %s"), error->message);
    return false;
}
