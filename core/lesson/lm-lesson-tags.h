/* A lesson file as a tree of tags, checked against the format. */
#pragma once

#include "lesson/lm-lesson.h"

enum {
    LM_MAX_LESSON_ATTRIBUTES = 3
};

typedef struct LmLessonTagInfo LmLessonTagInfo;

typedef struct {
    const LmLessonTagInfo *info;
    const char *name;
    LmPlace place;
    LmExcerpt attributes[LM_MAX_LESSON_ATTRIBUTES];
    LmExcerpt content;   /* its text; of a <layout>, the whole tag as it is written */
    GPtrArray *children; /* LmLessonTag */
} LmLessonTag;

/* The <lesson> tag, or NULL if the XML cannot be read. Other errors leave a tree. The strings are the
 * arena's, and places use the pointer `file` itself. */
LmLessonTag *lm_lesson_tags_parse(const char *file, GBytes *bytes, LmArena *arena,
                                  LmDiagnostics *diagnostics);
void lm_lesson_tag_free(LmLessonTag *tag);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmLessonTag, lm_lesson_tag_free)

/* These two accept a NULL tag, and then find nothing. */
const LmLessonTag *lm_lesson_tag_child(const LmLessonTag *tag, const char *name);
LmExcerpt lm_lesson_tag_attribute(const LmLessonTag *tag, const char *name);

/* Adds messages about an excerpt to `diagnostics`, with their places in the lesson. */
void lm_excerpt_relay(LmExcerpt excerpt, const LmDiagnostics *inner, LmDiagnostics *diagnostics);
