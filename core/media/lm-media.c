#include "media/lm-media.h"

#include <glib/gi18n-lib.h>
#include <math.h>

struct LmMedia {
    GHashTable *image_files; /* path -> LmImageFile, or NULL */
    GHashTable *font_files;  /* path -> LmFont, or NULL */
    GHashTable *images;      /* key -> LmImage */
    GHashTable *fonts;       /* key -> LmFont */
    GPtrArray *to_decode;    /* LmImageFile */
    GMutex decoding;
    guint n_decoded;
};

static void free_image_file(gpointer data)
{
    LmImageFile *file = data;

    g_clear_pointer(&file->texture, lm_texture_release);
    g_free(file->path);
    g_free(file);
}

LmMedia *lm_media_new(void)
{
    LmMedia *media = g_atomic_rc_box_new0(LmMedia);

    media->image_files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    media->font_files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)lm_font_free);
    media->images = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    media->fonts = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    media->to_decode = g_ptr_array_new_with_free_func(free_image_file);
    g_mutex_init(&media->decoding);
    return media;
}

LmMedia *lm_media_ref(LmMedia *media)
{
    return g_atomic_rc_box_acquire(media);
}

static void clear_media(gpointer data)
{
    LmMedia *media = data;

    g_hash_table_unref(media->image_files);
    g_hash_table_unref(media->font_files);
    g_hash_table_unref(media->images);
    g_hash_table_unref(media->fonts);
    g_ptr_array_unref(media->to_decode);
    g_mutex_clear(&media->decoding);
}

void lm_media_unref(LmMedia *media)
{
    g_atomic_rc_box_release_full(media, clear_media);
}

const LmImageFile *lm_media_open_image(LmMedia *media, const char *path)
{
    LmImageFile *file = NULL;
    int width = 0, height = 0;

    if (g_hash_table_contains(media->image_files, path))
        return g_hash_table_lookup(media->image_files, path);
    if (lm_texture_read_size(path, &width, &height) && (gint64)width * height <= LM_MAX_IMAGE_PIXELS) {
        file = g_new(LmImageFile, 1);
        *file = (LmImageFile){g_strdup(path), width, height};
        g_ptr_array_add(media->to_decode, file);
    }
    g_hash_table_insert(media->image_files, g_strdup(path), file);
    return file;
}

const LmFont *lm_media_open_font(LmMedia *media, const char *path)
{
    if (!g_hash_table_contains(media->font_files, path))
        g_hash_table_insert(media->font_files, g_strdup(path), lm_font_open(path));
    return g_hash_table_lookup(media->font_files, path);
}

void lm_media_set_image(LmMedia *media, guint64 key, const LmImage *image)
{
    g_hash_table_insert(media->images, g_memdup2(&key, sizeof key), g_memdup2(image, sizeof *image));
}

void lm_media_set_font(LmMedia *media, guint64 key, const LmFont *font)
{
    g_hash_table_insert(media->fonts, g_memdup2(&key, sizeof key), (gpointer)font);
}

const LmImage *lm_media_image(const LmMedia *media, guint64 key)
{
    return media && key ? g_hash_table_lookup(media->images, &key) : NULL;
}

const LmFont *lm_media_font(const LmMedia *media, guint64 key)
{
    return media && key ? g_hash_table_lookup(media->fonts, &key) : NULL;
}

bool lm_media_has_fonts(const LmMedia *media)
{
    return media && g_hash_table_size(media->fonts) > 0;
}

static int shrink(int side, const LmImageFile *file, int limit)
{
    int longer = MAX(file->width, file->height);

    return longer <= limit ? side : MAX(1, (int)((gint64)side * limit / longer));
}

/* The longest side with which all the textures fit. Their halved copies add a third. */
static int choose_side_limit(const GPtrArray *files)
{
    for (int limit = LM_MAX_TEXTURE_SIDE;; limit /= 2) {
        double bytes = 0;

        for (guint i = 0; i < files->len; i++) {
            const LmImageFile *file = files->pdata[i];

            bytes += 4.0 * (shrink(file->width, file, limit) + 1) * (shrink(file->height, file, limit) + 1) *
                     4 / 3;
        }
        if (bytes <= LM_MAX_TEXTURE_BYTES || limit == 1)
            return limit;
    }
}

void lm_media_decode(LmMedia *media, LmJobProgress *progress, LmDiagnostics *diagnostics)
{
    if (!media)
        return;

    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&media->decoding);
    const GPtrArray *files = media->to_decode;
    int limit = media->n_decoded < files->len ? choose_side_limit(files) : 0;

    while (media->n_decoded < files->len && lm_job_progress_note(progress, media->n_decoded, files->len)) {
        LmImageFile *file = files->pdata[media->n_decoded++];

        file->texture = lm_texture_acquire(file->path, shrink(file->width, file, limit),
                                           shrink(file->height, file, limit));
        if (!file->texture && diagnostics)
            lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, (LmPlace){file->path},
                               _("this image is damaged, so it is not drawn"));
    }
}
